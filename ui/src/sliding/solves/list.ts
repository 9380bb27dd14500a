import type { Level } from "../../bindings/sliding/Level";
import type { SolveRow } from "../../bindings/sliding/SolveRow";
import type { Statistics } from "../../bindings/sliding/Statistics";
import { find, findAll, fromHtml, fromTemplate, onClick } from "../../shared/dom";
import { shortDate } from "../../shared/i18n/format";
import { say } from "../../shared/i18n/messages";
import { askFirst, openDialog } from "../../shared/widgets/dialog";
import type { Context } from "../context";
import { sameLevel } from "../grid";
import { figureBox } from "../result";
import type { Action } from "../types";
import { countText, exactTime, levelAndMode, NOTHING, resultTime } from "../words";
import html from "./list.html?raw";
import { progressOf } from "./progress";
import { drawAverages, millisOf, paceText, tableRow, timeText } from "./tables";

const PAGE = 50;
/** From so many solves on, the chart's line is the steadier average. */
const SOLVES_FOR_TWELVE = 30;

/** Every solve of one level, with its averages and a chart. */
export async function openSolves(context: Context): Promise<void> {
  const { act, ask, signal, pauseDuring } = context;
  const body = fromHtml(html);
  const chooser = find(body, "select", HTMLSelectElement);
  let levels: Level[] = [];
  let listed: Statistics | undefined;
  let shown = PAGE;

  const load = async (action: Action): Promise<void> => {
    const event = (await ask(action))?.find((event) => event.kind === "listed");
    if (!event) return;
    const { level } = event.statistics;
    const isPlayed = event.levels.some((other) => sameLevel(other, level));
    levels = isPlayed ? event.levels : [level, ...event.levels];
    chooser.replaceChildren(...levels.map((level) => new Option(levelAndMode(level))));
    chooser.selectedIndex = levels.findIndex((other) => sameLevel(other, level));
    listed = event.statistics;
    drawSummary(body, listed);
    drawRows();
  };

  const row = (level: Level, solve: SolveRow): HTMLElement => {
    const { id, number, at, time, moves } = solve;
    const buttons = fromTemplate(body, "template");
    const review = find(buttons, ".review-solve");
    review.setAttribute("aria-label", say("sliding-solve-review", { number }));
    review.hidden = !solve.canReview;
    review.addEventListener("click", () => {
      dialog.close();
      act({ kind: "reviewSolve", level, id });
    });
    const remove = find(buttons, ".delete-solve");
    remove.setAttribute("aria-label", say("sliding-solve-delete", { number }));
    remove.addEventListener("click", async () => {
      const title = say("sliding-solve-delete-question", { number });
      const text = say("sliding-solve-delete-warning", { time: timeText(time) });
      if (!(await askFirst({ title, text, action: say("sliding-delete"), signal }))) return;
      await load({ kind: "deleteSolve", level, id });
      chooser.focus({ preventScroll: true });
    });
    const date = at === null ? NOTHING : shortDate(at);
    const figures = [countText(moves), paceText(solve.movesASecond)];
    const average = timeText(solve.averageOfFive);
    return tableRow(countText(number), timeText(time), ...figures, average, date, buttons);
  };
  const drawRows = (): void => {
    if (!listed) return;
    const { level, rows } = listed;
    const made = rows.slice(0, shown).map((solve) => row(level, solve));
    find(body, ".every-solve tbody").replaceChildren(...made);
    find(body, ".more-solves").hidden = rows.length <= shown;
  };

  chooser.addEventListener("change", () => {
    const level = levels[chooser.selectedIndex];
    shown = PAGE;
    if (level) void load({ kind: "listSolves", level });
  });
  onClick(body, ".more-solves", () => {
    const firstNew = shown;
    shown += PAGE;
    drawRows();
    findAll(body, "tbody .delete-solve")[firstNew]?.focus();
  });
  await load({ kind: "listSolves", level: context.view().level });
  const dialog = openDialog({ title: say("sliding-solves"), body, signal, className: "wide" });
  await pauseDuring(dialog.closed);
}

function drawSummary(body: HTMLElement, statistics: Statistics): void {
  const { count, mean, movesASecond, rows } = statistics;
  find(body, ".no-solves").hidden = count > 0;
  for (const part of findAll(body, ".solves-summary, .every-solve")) part.hidden = count === 0;
  const figures = [
    { label: say("sliding-solves-count"), value: countText(count) },
    { label: say("sliding-mean"), value: mean === null ? NOTHING : exactTime(mean) },
    { label: say("sliding-pace"), value: paceText(movesASecond) },
  ];
  find(body, ".figures").replaceChildren(...figures.map(figureBox));
  drawAverages(find(body, ".means"), statistics);

  const oldestFirst = [...rows].reverse();
  const of = count < SOLVES_FOR_TWELVE ? 5 : 12;
  const chart = progressOf(
    oldestFirst.map(({ time }) => millisOf(time)),
    oldestFirst.map((row) => millisOf(of === 5 ? row.averageOfFive : row.averageOfTwelve)),
  );
  find(body, ".progress-chart").hidden = chart.slowest === chart.fastest;
  find(body, ".progress-dots", SVGPathElement).setAttribute("d", chart.dots);
  find(body, ".chart-line", SVGPathElement).setAttribute("d", chart.line);
  find(body, ".slowest").textContent = resultTime(chart.slowest);
  find(body, ".fastest").textContent = resultTime(chart.fastest);
  find(body, "figcaption").textContent = say("sliding-progress", { of });
}
