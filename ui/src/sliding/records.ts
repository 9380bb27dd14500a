import type { RecordRow } from "../bindings/sliding/RecordRow";
import type { Win } from "../bindings/sliding/Win";
import { element, find, findAll, onClick } from "../shared/dom";
import { shortDate } from "../shared/i18n/format";
import { askFirst } from "../shared/widgets/dialog";
import { figure } from "./result";
import type { Table } from "./table";
import type { Action, Draw, View } from "./types";
import { NOTHING, resultTime, SIZE_NAMES } from "./words";

/** The Records and History tabs. */
export function createRecords({ root, signal, act, pauseDuring }: Table): Draw {
  wireTabs(find(root, ".ledger"));
  const offerClearing = (selector: string, name: string, text: string, action: Action): void =>
    onClick(root, selector, async () => {
      const question = askFirst({ title: `${name}?`, text, action: "Clear", signal });
      if (await pauseDuring(question)) act(action);
    });
  offerClearing(
    ".clear-records",
    "Clear Records",
    "Your best moves and times will be erased for every difficulty, Time Attack included.",
    { kind: "clearRecords" },
  );
  offerClearing(
    ".clear-history",
    "Clear History",
    "Your last games and your averages will be erased. Your records will stay.",
    { kind: "clearHistory" },
  );

  let drawn = "";
  return (view) => {
    const { records, history, level, phase } = view;
    const drawing = JSON.stringify([records, history, level, phase.kind === "won" && phase]);
    if (drawing === drawn) return;
    drawn = drawing;
    const timed = level.mode === "timeAttack";
    find(root, ".bests caption").hidden = !timed;
    find(root, ".bests tbody").replaceChildren(...records.map((row) => bestRow(row, view)));
    find(root, ".wins tbody").replaceChildren(...history.map(winRow));
    find(root, ".no-history").hidden = history.length > 0;
    for (const part of findAll(root, ".wins, .averages, .clear-history")) {
      part.hidden = history.length === 0;
    }
    find(root, ".averages p").textContent =
      `Average of your last five ${timed ? "Time Attack " : ""}times, less best and worst`;
    const averages = records.map(({ size, average }) =>
      figure([SIZE_NAMES[size], average === null ? NOTHING : resultTime(average)]),
    );
    find(root, ".averages dl").replaceChildren(...averages);
  };
}

function bestRow({ size, best }: RecordRow, { phase, level }: View): HTMLElement {
  const beaten = best && phase.kind === "won" && level.size === size ? phase.beaten : undefined;
  const cell = (text: string, isNew = false): HTMLElement =>
    isNew
      ? element("td", "beaten", element("small", "", "New"), " ", text)
      : element("td", "", text);
  const heading = element("th", "", SIZE_NAMES[size]);
  heading.scope = "row";
  const moves = cell(best ? `${best.moves}` : NOTHING, beaten?.moves);
  return element(
    "tr",
    "",
    heading,
    moves,
    cell(best ? resultTime(best.time) : NOTHING, beaten?.time),
  );
}

function winRow({ at, level, origin, moves, time, par, hints }: Win): HTMLElement {
  const tags = [
    level.mode === "timeAttack" && "Time Attack",
    origin.kind === "daily" && "Daily",
    origin.kind === "known" && "Known board",
  ];
  const notes = tags.flatMap((tag) => (tag ? [element("small", "", tag)] : []));
  const figures = [`${moves}`, resultTime(time), `${par.moves}`, `${hints}`];
  return element(
    "tr",
    "",
    element("td", "", shortDate(at)),
    element("td", "", SIZE_NAMES[level.size], ...notes),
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
