import type { Date as CalendarDate } from "../bindings/Date";
import { element, find, onClick } from "../shared/dom";
import { dateText, localNoon } from "../shared/i18n/format";
import { say } from "../shared/i18n/messages";
import { monthOf, weeksOf } from "./month";

/** Any week, from its Monday. */
const WEEK = [1, 2, 3, 4, 5, 6, 7].map((day) => localNoon(`2024-01-0${day}`));

/** Returns the function that shows today's month. `finished` has a date once for each daily. */
export function calendar(
  root: HTMLElement,
): (today: CalendarDate, finished: CalendarDate[]) => void {
  let today = "";
  let finished: CalendarDate[] = [];
  let month = 0;

  const cell = (date: CalendarDate | null): HTMLElement => {
    if (!date) return element("td");
    const games = finished.filter((done) => done === date).length;
    const day = element("td", "", element("span", "day", `${Number(date.slice(8))}`));
    if (date === today) day.setAttribute("aria-current", "date");
    if (games > 0) {
      day.dataset.finished = `${games}`;
      day.append(element("span", "visually-hidden", say("home-day-finished", { games })));
    }
    return day;
  };

  const draw = (wanted: number): void => {
    month = Math.min(wanted, monthOf(today));
    const weeks = weeksOf(month);
    const title = localNoon(weeks[1]?.[0] ?? today);
    const style = { month: "long", year: "numeric" } as const;
    find(root, "h3").textContent = dateText(title, style);
    find(root, "tbody").replaceChildren(
      ...weeks.map((week) => element("tr", "", ...week.map(cell))),
    );
    find(root, ".calendar-later").setAttribute("aria-disabled", `${month === monthOf(today)}`);
  };

  find(root, "thead").append(element("tr", "", ...WEEK.map(weekdayHeading)));
  onClick(root, ".calendar-earlier", () => draw(month - 1));
  onClick(root, ".calendar-later", () => draw(month + 1));
  return (date, dates) => {
    [today, finished] = [date, dates];
    draw(monthOf(today));
  };
}

function weekdayHeading(day: Date): HTMLElement {
  const heading = element("th", "", dateText(day, { weekday: "narrow" }));
  heading.scope = "col";
  heading.setAttribute("aria-label", dateText(day, { weekday: "long" }));
  return heading;
}
