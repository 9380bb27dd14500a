import type { Date as CalendarDate } from "../bindings/Date";

/** Months since January of the year 0, so that the next month is one more. */
export type Month = number;

export function monthOf(date: CalendarDate): Month {
  return Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7)) - 1;
}

/** The month's dates in weeks, with null for the days of other months. Monday is weekday 1. */
export function weeksOf(month: Month, firstWeekday: number): (CalendarDate | null)[][] {
  const day = (number: number): Date =>
    new Date(Date.UTC(Math.floor(month / 12), month % 12, number));
  const weeks = [];
  let start = 1 - ((day(1).getUTCDay() + 7 - firstWeekday) % 7);
  do {
    const dates = Array.from({ length: 7 }, (_, i) =>
      day(start + i)
        .toISOString()
        .slice(0, 10),
    );
    weeks.push(dates.map((date) => (monthOf(date) === month ? date : null)));
    start += 7;
  } while (day(start).getUTCMonth() === month % 12);
  return weeks;
}
