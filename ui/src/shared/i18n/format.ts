// Numbers, times, dates and lists as the language writes them.
import type { Date as CalendarDate } from "../../bindings/Date";
import { language } from "./messages";

/** Making a formatter is slow, and a clock asks in every frame. */
const numberFormats = new Map<string, Intl.NumberFormat>();

export function numberText(value: number, style: Intl.NumberFormatOptions = {}): string {
  const locale = `${language().locale}`;
  const key = locale + JSON.stringify(style);
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(locale, style);
  numberFormats.set(key, format);
  return format.format(value);
}

/** "9.08", cut off and never rounded up, so that it agrees with the clock. */
export function secondsText(millis: number, decimals: number, minimumIntegerDigits = 1): string {
  const seconds = Math.floor(millis / 10 ** (3 - decimals)) / 10 ** decimals;
  return numberText(seconds, { minimumIntegerDigits, minimumFractionDigits: decimals });
}

/** "1:05", or "1:02:05" past an hour, or "1:05.3" with one decimal. */
export function clockText(millis: number, decimals = 0): string {
  const time = Math.max(0, millis);
  const [hours, minutes] = [Math.floor(time / 3_600_000), Math.floor(time / 60_000) % 60];
  const start = hours ? `${hours}:${numberText(minutes, { minimumIntegerDigits: 2 })}` : minutes;
  return `${start}:${secondsText(time % 60_000, decimals, 2)}`;
}

/** "3, 7, 11". */
export function listText(items: readonly (string | number)[]): string {
  return new Intl.ListFormat(`${language().locale}`, { style: "narrow" }).format(items.map(String));
}

/** Noon, so that no daylight-saving change can move it to another date. */
export function localNoon(date: CalendarDate): Date {
  return new Date(`${date}T12:00`);
}

export function dateText(moment: number | Date, style: Intl.DateTimeFormatOptions): string {
  return new Date(moment).toLocaleString(language().locale, style);
}

/** "25 Dec". */
export function shortDate(moment: number | Date): string {
  return dateText(moment, { day: "numeric", month: "short" });
}

interface Week {
  firstDay: number;
}

/** From 1 for Monday to 7 for Sunday. */
export function firstWeekday(): number {
  // The standard renamed the property, and the webviews that Parlor supports are split on it.
  const locale: Intl.Locale & { getWeekInfo?(): Week; weekInfo?: Week } = language().locale;
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}
