// The table at rest: piles, counts, tally and log.

import type { DuelView } from "../bindings/war/DuelView";
import type { Round } from "../bindings/war/Round";
import type { Side } from "../bindings/war/Side";
import { element, find, findAll, setText } from "../shared/dom";
import { clockText } from "../shared/i18n/format";
import { say } from "../shared/i18n/messages";
import { sayAround } from "../shared/i18n/parts";
import { stack, suitSign } from "./cards/card";
import { fitToZone } from "./fit";
import { logLine, nameOf, plaque, rankSign, roundTitle, tallyLine } from "./words";

export const SIDES: readonly Side[] = ["computer", "player"];

export function seat(table: HTMLElement, side: Side): HTMLElement {
  return find(table, `.war-seat[data-side="${side}"]`);
}

export function showCount(table: HTMLElement, side: Side, cards: number): void {
  const place = seat(table, side);
  stack(find(place, ".war-pile"), cards);
  const words = table.dataset.mode === "tactics" ? "war-cards-won" : "war-pile";
  const figure = element("strong", "", `${cards}`);
  find(place, ".war-count").replaceChildren(...sayAround(words, { figure }, { cards }));
}

/** The last round drawn. In Tactics, and at a tiebreak, it is the one to be played. */
export function roundOnShow({ tally, roundLimit, outcome, awaits }: DuelView): number {
  const isNext = !outcome && (awaits !== "draw" || tally.rounds === roundLimit);
  return isNext ? tally.rounds + 1 : Math.max(tally.rounds, 1);
}

export function showRound(table: HTMLElement, play: DuelView, round: number): void {
  const limit = play.roundLimit;
  const title =
    play.tactics && limit ? say("war-trick-of", { round, limit }) : roundTitle(round, limit);
  setText(find(table, ".war-round"), title);
}

/** The line under the cards, and its copy for a player opposite. It stays until it is replaced. */
export function showVerdict(table: HTMLElement, text: string, tone = "plain"): HTMLElement[] {
  const lines = findAll(table, ".war-verdict, .flat .war-echo");
  for (const line of lines) {
    line.textContent = text;
    line.dataset.tone = tone;
    line.classList.toggle("glad", ["won", ...SIDES].includes(tone));
    fitToZone(line);
  }
  return lines;
}

export function drawBoard(table: HTMLElement, play: DuelView, bestTime: number | null): void {
  const { tally, counts, rivalry } = play;
  const [rules, detail] = plaque(play);
  setText(find(table, ".war-rules"), rules);
  setText(find(table, ".war-bias"), detail);
  const time = bestTime === null || play.roundLimit !== null ? "" : clockText(bestTime);
  setText(find(table, ".war-best"), time && say("war-time-to-beat", { time }));

  showRound(table, play, roundOnShow(play));
  setText(find(table, ".war-tally"), tallyLine(play));
  for (const side of SIDES) {
    showCount(table, side, counts[side]);
    const name = nameOf(side, rivalry);
    for (const label of findAll(table, `[data-side="${side}"] :is(.war-name, .war-tag)`)) {
      setText(label, name);
    }
    find(seat(table, side), ".war-press").setAttribute("aria-label", say("war-pile-of", { name }));
  }

  const lines = play.recent.map((round, age) => logItem(round, tally.rounds - age, play));
  const nothingYet = element("li", "", say("war-log-empty"));
  find(table, ".war-log ol").replaceChildren(...(lines.length ? lines : [nothingYet]));
}

function logItem(round: Round, number: number, play: DuelView): HTMLElement {
  const story = logLine(round, number, play).map((part) =>
    typeof part === "string" ? part : element("b", "", rankSign(part.rank), suitSign(part.suit)),
  );
  const line = element("li", "", ...story);
  if (round.wars > 0 && !round.short) {
    line.append(
      element("span", "war-swords"),
      element("span", "visually-hidden", " ", say("war-log-war")),
    );
  }
  line.dataset.winner = round.winner ?? "none";
  return line;
}
