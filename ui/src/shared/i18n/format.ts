import type { Date as CalendarDate } from "../../bindings/Date";

/** "1:05", or "1:02:05" past an hour. */
export function clockText(millis: number): string {
  const total = Math.floor(Math.max(0, millis) / 1000);
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  const twoDigits = (value: number): string => String(value).padStart(2, "0");
  const start = hours ? `${hours}:${twoDigits(minutes)}` : minutes;
  return `${start}:${twoDigits(total % 60)}`;
}

/** Noon, so that no daylight-saving change can move it to another date. */
export function localNoon(date: CalendarDate): Date {
  return new Date(`${date}T12:00`);
}

/** As the player's system writes dates, but on the calendar that the dailies and their grid use. */
export function dateText(moment: number | Date, style: Intl.DateTimeFormatOptions): string {
  return new Date(moment).toLocaleString(undefined, { ...style, calendar: "gregory" });
}

/** "25 Dec". */
export function shortDate(moment: number | Date): string {
  return dateText(moment, { day: "numeric", month: "short" });
}

export function numberText(value: number): string {
  return value.toLocaleString();
}
