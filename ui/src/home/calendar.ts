import type { Date as CalendarDate } from "../bindings/Date";
import type { HomeView } from "../shared/backend/games";
import { element, find, findAll, onClick } from "../shared/dom";
import { dateText, firstWeekday, localNoon } from "../shared/i18n/format";
import { language, say } from "../shared/i18n/messages";
import { facts } from "../shared/plays/words";
import { announce } from "../shared/widgets/announcer";
import { monthOf, weeksOf } from "./month";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** Returns the function that shows the month of the chosen date. */
export function calendar(
  root: HTMLElement,
  choose: (date: CalendarDate) => unknown,
): (home: HomeView, chosen: CalendarDate) => void {
  let drawMonth = (_shift: number): void => {};
  // January 2024 began on a Monday.
  const weekdays = Array.from(
    { length: 7 },
    (_, day) => new Date(2024, 0, firstWeekday() + day, 12),
  );
  find(root, "thead").append(element("tr", "", ...weekdays.map(weekdayHeading)));
  onClick(root, ".calendar-earlier", () => drawMonth(-1));
  onClick(root, ".calendar-later", () => drawMonth(1));
  find(root, "tbody").addEventListener("keydown", (event) => {
    const days = findAll(root, "button.day");
    const step = STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const isMirrored = language().direction === "rtl" && Math.abs(step) === 1;
    days[days.indexOf(event.target as HTMLElement) + (isMirrored ? -step : step)]?.focus();
  });

  return (home, chosen) => {
    // A wrong clock may have left a daily under way in a month that has yet to come.
    const dates = Object.values(home.games).flatMap((standing) => standing.underWay);
    const lastMonth = Math.max(...[home.today, ...dates].map(monthOf));
    let month = monthOf(chosen);
    drawMonth = (shift) => {
      month = Math.min(month + shift, lastMonth);
      const weeks = weeksOf(month, firstWeekday());
      const title = localNoon(weeks[1]?.[0] ?? chosen);
      const cell = (date: CalendarDate | null) =>
        date ? dayCell(date, home, chosen, choose) : element("td");
      find(root, "h3").textContent = dateText(title, { month: "long", year: "numeric" });
      if (shift) announce(find(root, "h3").textContent);
      find(root, "tbody").replaceChildren(
        ...weeks.map((week) => element("tr", "", ...week.map(cell))),
      );
      find(root, ".calendar-later").setAttribute("aria-disabled", `${month === lastMonth}`);
      // Tab stops at one day, and the arrows lead to the rest.
      const stop =
        root.querySelector('.day[aria-pressed="true"]') ?? root.querySelector("button.day");
      stop?.setAttribute("tabindex", "0");
    };
    const hadFocus = document.activeElement?.matches(".day");
    drawMonth(0);
    if (hadFocus) root.querySelector<HTMLElement>('.day[tabindex="0"]')?.focus();
  };
}

function dayCell(
  date: CalendarDate,
  { today, games }: HomeView,
  chosen: CalendarDate,
  choose: (date: CalendarDate) => unknown,
): HTMLElement {
  const [finished, late, underWay] = (["finished", "finishedLate", "underWay"] as const).map(
    (list) => Object.values(games).filter((standing) => standing[list].includes(date)).length,
  );
  const number = element("span", "", `${Number(date.slice(8))}`);
  if (date > today && !underWay) return element("td", "", element("span", "day", number));

  const day = element("button", "day", number);
  const cell = element("td", "", day);
  const name = facts(
    dateText(localNoon(date), { day: "numeric", month: "long" }),
    !!finished && say("home-day-finished", { games: finished }),
    !!late && say("home-day-late", { games: late }),
    !!underWay && say("home-day-under-way", { games: underWay }),
  );
  Object.assign(day, { type: "button", tabIndex: -1, title: name });
  day.setAttribute("aria-label", name);
  day.setAttribute("aria-pressed", `${date === chosen}`);
  day.addEventListener("click", () => choose(date));
  if (date === today) cell.setAttribute("aria-current", "date");
  if (finished) cell.dataset.finished = `${finished}`;
  cell.classList.toggle("late", !!late);
  cell.classList.toggle("unfinished", !!underWay);
  return cell;
}

function weekdayHeading(day: Date): HTMLElement {
  const heading = element("th", "", dateText(day, { weekday: "narrow" }));
  heading.scope = "col";
  heading.setAttribute("aria-label", dateText(day, { weekday: "long" }));
  return heading;
}
