import type { Date as CalendarDate } from "../bindings/Date";
import { element, find, onClick } from "../shared/dom";
import { count, dateText, localNoon } from "../shared/i18n/format";
import { monthOf, weeksOf } from "./month";

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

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
      day.append(element("span", "visually-hidden", `, ${count(games, "game")} finished`));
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

  find(root, "thead").append(element("tr", "", ...WEEKDAYS.map(weekdayHeading)));
  onClick(root, ".calendar-earlier", () => draw(month - 1));
  onClick(root, ".calendar-later", () => draw(month + 1));
  return (date, dates) => {
    [today, finished] = [date, dates];
    draw(monthOf(today));
  };
}

function weekdayHeading(name: string): HTMLElement {
  const heading = element("th", "", name.slice(0, 1));
  heading.scope = "col";
  heading.setAttribute("aria-label", name);
  return heading;
}
