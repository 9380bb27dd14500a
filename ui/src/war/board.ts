// The table at rest: piles, counts, tally and log.

import type { DuelView } from "../bindings/war/DuelView";
import type { Round } from "../bindings/war/Round";
import type { Side } from "../bindings/war/Side";
import { element, find, setText } from "../shared/dom";
import { clockText } from "../shared/i18n/format";
import { say } from "../shared/i18n/messages";
import { sayAround } from "../shared/i18n/parts";
import { stack, suitSign } from "./cards/card";
import { logLine, rankSign, roundTitle } from "./words";

export const SIDES: readonly Side[] = ["computer", "player"];

export function seat(table: HTMLElement, side: Side): HTMLElement {
  return find(table, `.war-seat[data-side="${side}"]`);
}

export function showCount(table: HTMLElement, side: Side, cards: number): void {
  const place = seat(table, side);
  stack(find(place, ".war-pile"), cards);
  const figure = element("strong", "", `${cards}`);
  find(place, ".war-count").replaceChildren(...sayAround("war-pile", { figure }, { cards }));
}

export function showRound(table: HTMLElement, round: number, limit: number | null): void {
  setText(find(table, ".war-round"), roundTitle(round, limit));
}

/** The line under the cards. It stays until the next one replaces it. */
export function showVerdict(table: HTMLElement, text: string, tone = "plain"): HTMLElement {
  const verdict = find(table, ".war-verdict");
  verdict.textContent = text;
  verdict.dataset.tone = tone;
  return verdict;
}

export function drawBoard(table: HTMLElement, play: DuelView, bestTime: number | null): void {
  const { rules, tally, roundLimit } = play;
  const { difficulty } = rules;
  const mode = play.origin.kind === "daily" ? "daily" : rules.mode;
  setText(find(table, ".war-rules"), say("war-rules", { mode, difficulty }));
  setText(find(table, ".war-bias"), say("war-bias", { difficulty }));
  const time = bestTime === null || rules.quick ? "" : clockText(bestTime);
  setText(find(table, ".war-best"), time && say("war-time-to-beat", { time }));

  const level = tally.rounds === roundLimit && !play.outcome;
  showRound(table, level ? tally.rounds + 1 : Math.max(tally.rounds, 1), roundLimit);
  const { wins, losses, wars } = tally;
  setText(find(table, ".war-tally"), say("war-tally", { wins, losses, wars }));
  for (const side of SIDES) showCount(table, side, play.counts[side]);

  const lines = play.recent.map((round, age) => logItem(round, tally.rounds - age));
  const nothingYet = element("li", "", say("war-log-empty"));
  find(table, ".war-log ol").replaceChildren(...(lines.length ? lines : [nothingYet]));
}

function logItem(round: Round, number: number): HTMLElement {
  const story = logLine(round, number).map((part) =>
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
