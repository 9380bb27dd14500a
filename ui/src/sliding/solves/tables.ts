// What the session beside the board and the list of all solves share.
import type { Statistics } from "../../bindings/sliding/Statistics";
import type { Time } from "../../bindings/sliding/Time";
import { element } from "../../shared/dom";
import { numberText } from "../../shared/i18n/format";
import { say } from "../../shared/i18n/messages";
import { exactTime, NOTHING } from "../words";

export function millisOf(time: Time | null): number | null {
  return time && time !== "unfinished" ? time.finished : null;
}

export function timeText(time: Time | null, write = exactTime): string {
  if (time === null) return NOTHING;
  return time === "unfinished" ? say("sliding-unfinished") : write(time.finished);
}

export function paceText(movesASecond: number | null): string {
  if (movesASecond === null) return NOTHING;
  return numberText(movesASecond, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
}

export function tableRow(name: string, ...cells: (string | Node)[]): HTMLElement {
  const heading = element("th", "", name);
  heading.scope = "row";
  return element("tr", "", heading, ...cells.map((cell) => element("td", "", cell)));
}

/** Fills a table with the current and the best single time, and each average. */
export function drawAverages(table: HTMLElement, { averages }: Statistics): void {
  const names = [say("sliding-current"), say("sliding-best")];
  const headings = names.map((name) => Object.assign(element("th", "", name), { scope: "col" }));
  const rows = averages.map(({ of, current, best }) =>
    tableRow(say("sliding-average-of", { of }), timeText(current), timeText(best)),
  );
  const head = element("thead", "", element("tr", "", element("td"), ...headings));
  table.replaceChildren(head, element("tbody", "", ...rows));
}
