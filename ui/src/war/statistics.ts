import type { Difficulty } from "../bindings/war/Difficulty";
import type { Filter } from "../bindings/war/Filter";
import type { Level } from "../bindings/war/Level";
import type { Mode } from "../bindings/war/Mode";
import type { Totals } from "../bindings/war/Totals";
import type { View } from "../bindings/war/View";
import { mayBet } from "../shared/backend/players";
import type { Session } from "../shared/backend/session";
import { choiceButtons, element, find, findAll, fromHtml, onClick } from "../shared/dom";
import { clockText, numberText } from "../shared/i18n/format";
import { say } from "../shared/i18n/messages";
import { facts } from "../shared/plays/words";
import { announce } from "../shared/widgets/announcer";
import { askFirst, openDialog } from "../shared/widgets/dialog";
import html from "./statistics.html?raw";
import { recordName, scoreOf } from "./words";

const NONE = "–";

const ALL: Filter = { mode: null, difficulty: null, level: null };

export function totalsOf(view: View, { mode, difficulty, level } = ALL) {
  return view.statistics.find(
    ({ filter }) =>
      filter.mode === mode && filter.difficulty === difficulty && filter.level === level,
  );
}

/** Fills a `<dl>` with names and their values. */
export function listFigures(list: HTMLElement, figures: Record<string, string | number>): void {
  const rows = Object.entries(figures).map(([name, value]) =>
    element(
      "div",
      "",
      element("dt", "", name),
      element("dd", "", typeof value === "number" ? numberText(value) : value),
    ),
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
    [say("war-win-rate")]: played ? numberText(won / played, { style: "percent" }) : NONE,
  });
  listFigures(find(body, ".war-records"), {
    [recordName("longestStreak")]: longestStreak,
    [recordName("biggestWar")]: biggestWar ?? NONE,
    [recordName("fewestRounds")]: fewestRounds
      ? say("war-round-count", { rounds: fewestRounds })
      : NONE,
    [recordName("bestTime")]: typeof bestTime === "number" ? clockText(bestTime) : NONE,
    ...(mayBet() && { [recordName("bestBank")]: bestBank ?? NONE }),
    [say("war-total-wars")]: wars,
  });
}

function showHeadToHead(section: HTMLElement, { headToHead }: View): void {
  section.hidden = headToHead.length === 0;
  const scores = headToHead.map((rivalry) => scoreOf(rivalry, rivalry.wins));
  const rows = scores.map((score) => [say("war-pair", score), say("war-pair-score", score)]);
  listFigures(find(section, "dl"), Object.fromEntries(rows));
}

export function openStatistics(session: Session<"war">, signal: AbortSignal): void {
  const body = fromHtml(html);
  const filter: Filter = { ...ALL };
  const showMode = choiceButtons<Mode | "all">(find(body, ".war-filter-mode"), (mode) => {
    filter.mode = mode === "all" ? null : mode;
    showFiltered();
  });
  const difficulties = find(body, ".war-filter-difficulty");
  const showDifficulty = choiceButtons<Difficulty | "all">(difficulties, (difficulty) => {
    filter.difficulty = difficulty === "all" ? null : difficulty;
    showFiltered();
  });
  const levels = find(body, ".war-filter-level");
  const showLevel = choiceButtons<Level | "all">(levels, (level) => {
    filter.level = level === "all" ? null : level;
    showFiltered();
  });
  const isEmpty = (): boolean =>
    session.view.statistics.length + session.view.headToHead.length === 0;
  const show = (): void => {
    difficulties.hidden = filter.mode === "tactics";
    levels.hidden = !difficulties.hidden;
    showLevel(filter.level ?? "all");
    showMode(filter.mode ?? "all");
    showDifficulty(filter.difficulty ?? "all");
    showTotals(
      body,
      totalsOf(session.view, { ...filter, [levels.hidden ? "level" : "difficulty"]: null }),
    );
    showHeadToHead(find(body, ".war-head-to-head"), session.view);
    find(body, ".war-clear").setAttribute("aria-disabled", `${isEmpty()}`);
  };
  const showFiltered = (): void => {
    show();
    const rows = findAll(body, ".war-totals dl > div");
    announce(facts(...rows.map((row) => [...row.children].map((it) => it.textContent).join(" "))));
  };
  show();
  const dialog = openDialog({ title: say("war-statistics"), body, signal });
  onClick(body, ".war-clear", async () => {
    if (isEmpty()) return;
    const sure = await askFirst({
      title: say("war-clear-question"),
      text: say("war-clear-warning"),
      action: say("war-clear"),
      signal: dialog.signal,
    });
    if (sure) await session.act({ kind: "clearStatistics" }).then(show);
  });
}
