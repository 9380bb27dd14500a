import type { Difficulty } from "../bindings/war/Difficulty";
import type { Filter } from "../bindings/war/Filter";
import type { Mode } from "../bindings/war/Mode";
import type { Totals } from "../bindings/war/Totals";
import type { View } from "../bindings/war/View";
import type { Session } from "../shared/backend/session";
import { choiceButtons, element, find, fromHtml, onClick } from "../shared/dom";
import { clockText } from "../shared/i18n/format";
import { say } from "../shared/i18n/messages";
import { askFirst, openDialog } from "../shared/widgets/dialog";
import html from "./statistics.html?raw";
import { recordName } from "./words";

const NONE = "–";

export function totalsOf(view: View, mode: Filter["mode"], difficulty: Filter["difficulty"]) {
  return view.statistics.find(
    ({ filter }) => filter.mode === mode && filter.difficulty === difficulty,
  );
}

/** Fills a `<dl>` with names and their values. */
export function listFigures(list: HTMLElement, figures: Record<string, string | number>): void {
  const rows = Object.entries(figures).map(([name, value]) =>
    element("div", "", element("dt", "", name), element("dd", "", value.toLocaleString("en"))),
  );
  list.replaceChildren(...rows);
}

function showTotals(body: HTMLElement, totals: Partial<Totals> = {}): void {
  const { played = 0, won = 0, lost = 0, wars = 0, longestStreak = 0 } = totals;
  const { biggestWar, fewestRounds, bestTime, bestBank } = totals;
  listFigures(find(body, ".war-figures"), {
    [say("war-played")]: played,
    [say("war-won")]: won,
    [say("war-lost")]: lost,
    [say("war-win-rate")]: played
      ? say("war-percent", { percent: Math.round((100 * won) / played) })
      : NONE,
  });
  listFigures(find(body, ".war-records"), {
    [recordName("longestStreak")]: longestStreak,
    [recordName("biggestWar")]: biggestWar ?? NONE,
    [recordName("fewestRounds")]: fewestRounds
      ? say("war-round-count", { rounds: fewestRounds })
      : NONE,
    [recordName("bestTime")]: typeof bestTime === "number" ? clockText(bestTime) : NONE,
    [recordName("bestBank")]: bestBank ?? NONE,
    [say("war-total-wars")]: wars,
  });
}

export function openStatistics(session: Session<"war">, signal: AbortSignal): void {
  const body = fromHtml(html);
  const filter: Filter = { mode: null, difficulty: null };
  const showMode = choiceButtons<Mode | "all">(find(body, ".war-filter-mode"), (mode) => {
    filter.mode = mode === "all" ? null : mode;
    show();
  });
  const difficulties = find(body, ".war-filter-difficulty");
  const showDifficulty = choiceButtons<Difficulty | "all">(difficulties, (difficulty) => {
    filter.difficulty = difficulty === "all" ? null : difficulty;
    show();
  });
  const show = (): void => {
    showMode(filter.mode ?? "all");
    showDifficulty(filter.difficulty ?? "all");
    showTotals(body, totalsOf(session.view, filter.mode, filter.difficulty));
    find(body, ".war-clear").setAttribute("aria-disabled", `${!session.view.statistics.length}`);
  };
  show();
  const dialog = openDialog({ title: say("war-statistics"), body, signal });
  onClick(body, ".war-clear", async () => {
    if (session.view.statistics.length === 0) return;
    const sure = await askFirst({
      title: say("war-clear-question"),
      text: say("war-clear-warning"),
      action: say("war-clear"),
      signal: dialog.signal,
    });
    if (sure) await session.act({ kind: "clearStatistics" }).then(show);
  });
}
