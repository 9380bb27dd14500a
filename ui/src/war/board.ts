// The table at rest: piles, counts, tally and log.
import type { PlayView } from "../bindings/war/PlayView";
import type { Round } from "../bindings/war/Round";
import type { Side } from "../bindings/war/Side";
import { element, find, setText } from "../shared/dom";
import { clockText } from "../shared/i18n/format";
import { stack, suitSign } from "./cards/card";
import { DIFFICULTIES, MODES, rankSign, roundStory, roundTitle } from "./words";

export const SIDES: readonly Side[] = ["computer", "player"];

export function seat(table: HTMLElement, side: Side): HTMLElement {
  return find(table, `.war-seat[data-side="${side}"]`);
}

export function showCount(table: HTMLElement, side: Side, cards: number): void {
  const place = seat(table, side);
  stack(find(place, ".war-pile"), cards);
  setText(find(place, ".war-count strong"), `${cards}`);
  setText(find(place, ".war-count span"), cards === 1 ? "card" : "cards");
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

export function drawBoard(table: HTMLElement, play: PlayView, bestTime: number | null): void {
  const { rules, tally, roundLimit } = play;
  const name = play.origin.kind === "daily" ? "Daily deal" : MODES[rules.mode].name;
  const difficulty = DIFFICULTIES[rules.difficulty];
  setText(find(table, ".war-rules"), `${name} · ${difficulty.name}`);
  setText(find(table, ".war-bias"), difficulty.subtitle);
  const toBeat = bestTime === null || rules.quick ? "" : `Fastest time: ${clockText(bestTime)}`;
  setText(find(table, ".war-best"), toBeat);

  const level = tally.rounds === roundLimit && !play.outcome;
  showRound(table, level ? tally.rounds + 1 : Math.max(tally.rounds, 1), roundLimit);
  const score = `Wins: ${tally.wins} | Losses: ${tally.losses} | Wars: ${tally.wars}`;
  setText(find(table, ".war-tally"), score);
  for (const side of SIDES) showCount(table, side, play.counts[side]);

  const lines = play.recent.map((round, age) => logLine(round, tally.rounds - age));
  const nothingYet = element("li", "", "No cards drawn yet.");
  find(table, ".war-log ol").replaceChildren(...(lines.length ? lines : [nothingYet]));
}

function logLine(round: Round, number: number): HTMLElement {
  const story = roundStory(round).map((part) =>
    typeof part === "string" ? part : element("b", "", rankSign(part.rank), suitSign(part.suit)),
  );
  const line = element("li", "", `Round ${number}: `, ...story);
  if (round.wars > 0 && !round.short) {
    line.append(element("span", "war-swords"), element("span", "visually-hidden", " in a war"));
  }
  line.dataset.winner = round.winner ?? "none";
  return line;
}
