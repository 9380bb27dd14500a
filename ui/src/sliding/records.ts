import type { HistoryRow } from "../bindings/sliding/HistoryRow";
import type { RecordRow } from "../bindings/sliding/RecordRow";
import { element, find, findAll, onClick } from "../shared/dom";
import { shortDate } from "../shared/i18n/format";
import { say } from "../shared/i18n/messages";
import { noRecordText } from "../shared/plays/words";
import { askFirst } from "../shared/widgets/dialog";
import type { Context } from "./context";
import { sameLevel } from "./grid";
import { figureBox, recordsBeaten } from "./result";
import { timeText } from "./solves/tables";
import type { Action, Draw, View } from "./types";
import { countText, modeText, NOTHING, resultTime, sizeText } from "./words";

/** The Records and History tabs. */
export function createRecords({ root, signal, act, pauseDuring }: Context): Draw {
  wireTabs(find(root, ".ledger"));
  const offerClearing = (selector: string, title: string, text: string, action: Action): void =>
    onClick(root, selector, async () => {
      const question = askFirst({ title, text, action: say("sliding-clear"), signal });
      if (await pauseDuring(question)) act(action);
    });
  offerClearing(
    ".clear-records",
    say("sliding-clear-records-question"),
    say("sliding-clear-records-warning"),
    { kind: "clearRecords" },
  );
  offerClearing(
    ".clear-history",
    say("sliding-clear-history-question"),
    say("sliding-clear-history-warning"),
    { kind: "clearHistory" },
  );

  let drawn = "";
  return (view) => {
    const { records, history, level, phase } = view;
    const drawing = JSON.stringify([records, history, level, phase.kind === "won" && phase]);
    if (drawing === drawn) return;
    drawn = drawing;
    const mode = records[0]?.level.mode ?? level.mode;
    find(root, ".bests caption").hidden = mode === "classic";
    find(root, ".bests caption").textContent = say("sliding-own-records", { mode });
    find(root, ".bests tbody").replaceChildren(...records.map((row) => bestRow(row, view)));
    find(root, ".wins tbody").replaceChildren(...history.map(winRow));
    find(root, ".no-history").hidden = history.length > 0;
    for (const part of findAll(root, ".wins, .averages, .clear-history")) {
      part.hidden = history.length === 0;
    }
    find(root, ".averages p").textContent = say("sliding-averages", { mode });
    const averages = records.map(({ level, average }) =>
      figureBox({ label: sizeText(level.shape), value: timeText(average, resultTime) }),
    );
    find(root, ".averages dl").replaceChildren(...averages);
  };
}

function bestRow({ level, best }: RecordRow, view: View): HTMLElement {
  const beaten = sameLevel(view.level, level) ? recordsBeaten(view) : undefined;
  const cell = (text: string, isNew = false): HTMLElement =>
    isNew
      ? element("td", "beaten", element("small", "", say("sliding-new-record")), " ", text)
      : element("td", "", text);
  const heading = element("th", "", sizeText(level.shape));
  heading.scope = "row";
  const moves = cell(countText(best?.moves), beaten?.moves);
  return element(
    "tr",
    "",
    heading,
    moves,
    cell(best ? resultTime(best.time) : NOTHING, beaten?.time),
  );
}

function winRow(win: HistoryRow): HTMLElement {
  const { at, level, origin, moves, time, par, hints } = win;
  const tags = [
    modeText(level),
    origin.kind === "daily" && say("sliding-daily"),
    win.coached ? say("sliding-coached") : noRecordText(win),
  ];
  const notes = tags.flatMap((tag) => (tag ? [element("small", "", tag)] : []));
  const figures = [countText(moves), resultTime(time), countText(par?.moves), `${hints}`];
  return element(
    "tr",
    "",
    element("td", "", shortDate(at)),
    element("td", "", sizeText(level.shape), ...notes),
    ...figures.map((text) => element("td", "", text)),
  );
}

function wireTabs(ledger: HTMLElement): void {
  const tabs = findAll(ledger, "[role=tab]");
  const select = (chosen: HTMLElement | undefined): void => {
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", `${tab === chosen}`);
      tab.tabIndex = tab === chosen ? 0 : -1;
      find(ledger, `#${tab.getAttribute("aria-controls")}`).hidden = tab !== chosen;
    }
  };
  for (const [index, tab] of tabs.entries()) {
    tab.addEventListener("click", () => select(tab));
    tab.addEventListener("keydown", (event) => {
      if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
      event.preventDefault();
      const other = tabs[1 - index];
      select(other);
      other?.focus();
    });
  }
  select(tabs[0]);
}
