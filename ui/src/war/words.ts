// Everything that War says about cards, rules and results.
import type { BrokenRecord } from "../bindings/war/BrokenRecord";
import type { Card } from "../bindings/war/Card";
import type { DuelView } from "../bindings/war/DuelView";
import type { Outcome } from "../bindings/war/Outcome";
import type { Rivalry } from "../bindings/war/Rivalry";
import type { Round } from "../bindings/war/Round";
import type { Side } from "../bindings/war/Side";
import type { Sides } from "../bindings/war/Sides";
import type { Suit } from "../bindings/war/Suit";
import { say } from "../shared/i18n/messages";
import { sayAround } from "../shared/i18n/parts";

export const SUIT_SIGNS: Record<Suit, string> = {
  clubs: "♣",
  diamonds: "♦",
  hearts: "♥",
  spades: "♠",
};

export function rankSign(rank: number): string {
  return say("war-rank-sign", { rank });
}

export function cardName({ rank, suit }: Card): string {
  return say("war-card", { rank, suit });
}

export function recordName(record: BrokenRecord): string {
  return say("war-record", { record });
}

export function roundTitle(round: number, limit: number | null): string {
  if (limit === null) return say("war-round", { round });
  return round > limit ? say("war-tiebreak") : say("war-round-of", { round, limit });
}

export function warCry(depth: number): string {
  return say("war-cry", { depth });
}

export function nameOf(side: Side, rivalry?: Rivalry | null): string {
  if (!rivalry) return side === "player" ? say("war-you") : say("war-computer");
  return rivalry.names[side] || say("war-unnamed", { side });
}

/** The arguments of a message that sets a figure beside each of two players' names. */
export function scoreOf(rivalry: Rivalry, { player, computer }: Sides<number>) {
  return {
    near: nameOf("player", rivalry),
    far: nameOf("computer", rivalry),
    nearScore: player,
    farScore: computer,
  };
}

export function headToHead(rivalry: Rivalry): string {
  return say("war-games-won", scoreOf(rivalry, rivalry.wins));
}

/** What is being played, and a line about it. */
export function plaque({ rules, origin, rivalry, tactics }: DuelView): [string, string] {
  const { difficulty, level } = rules;
  if (rivalry) return [say("war-two-players"), headToHead(rivalry)];
  if (tactics) return [say("war-tactics-rules", { level }), say("war-tactics-aim")];
  const mode = origin.kind === "daily" ? "daily" : rules.mode;
  return [say("war-rules", { mode, difficulty }), say("war-bias", { difficulty })];
}

export function tallyLine({ tally: { wins, losses, wars }, rivalry }: DuelView): string {
  if (!rivalry) return say("war-tally", { wins, losses, wars });
  return say("war-tally-two", { ...scoreOf(rivalry, { player: wins, computer: losses }), wars });
}

/** The arguments of a message that tells a round. */
function storyOf({ winner, short }: Round, rivalry?: Rivalry | null) {
  const names = { near: nameOf("player", rivalry), far: nameOf("computer", rivalry) };
  if (!winner) return { story: short ? "both-short" : "tied" };
  const story = `${rivalry ? "two-" : ""}${short ? "short-" : ""}${winner === "player" ? "won" : "lost"}`;
  return { story, ...names };
}

/** Words and cards, so that the cards can be drawn. */
export function logLine(round: Round, number: number, play?: DuelView): (string | Card)[] {
  const cards = { yours: round.shown.player, theirs: round.shown.computer };
  const line = play?.tactics ? "war-log-trick" : "war-log-line";
  return sayAround(line, cards, { round: number, ...storyOf(round, play?.rivalry) });
}

export function spokenRound(round: Round, { counts, bank, rivalry }: DuelView): string {
  const [yours, theirs] = [cardName(round.shown.player), cardName(round.shown.computer)];
  const told = { ...storyOf(round, rivalry), yours, theirs, cards: counts.player };
  if (rivalry) return say("war-round-spoken-two", { ...told, ...scoreOf(rivalry, counts) });
  if (!bank) return say("war-round-spoken", told);
  return say("war-round-spoken-bank", { ...told, bank: bank.points });
}

export function spokenQuestion({ player, computer }: Sides<Card>): string {
  return say("war-who-wins-spoken", { left: cardName(computer), right: cardName(player) });
}

/** Who was short of cards in a war, and how many they had. */
export function shortage({ player, computer }: Sides<number>, rivalry?: Rivalry | null) {
  const fewer = player < computer ? "player" : "computer";
  const side = player === computer ? "both" : rivalry ? "named" : fewer;
  return { side, name: nameOf(fewer, rivalry), cards: Math.min(player, computer) };
}

export function outcomeTitle({ winner }: Outcome, rivalry?: Rivalry | null): string {
  if (winner && rivalry) return say("war-round-won-by", { name: nameOf(winner, rivalry) });
  return say("war-outcome", { winner: winner ?? "none" });
}

export function outcomeReason({ winner, ending }: Outcome, play: DuelView): string {
  if (ending.kind === "ranShort") {
    const { left } = ending;
    const both = winner !== null && Math.max(left.player, left.computer) < 4;
    const short = shortage(left, play.rivalry);
    return both ? say("war-both-ran-short", short) : say("war-ran-short", short);
  }
  const { counts, rivalry, rows } = play;
  const who = winner && rivalry ? "named" : (winner ?? "none");
  const name = nameOf(winner ?? "player", rivalry);
  if (ending.kind === "allCards") return say("war-holds-all", { who, name });
  const [fewer = 0, most = 0] = [counts.player, counts.computer].sort((a, b) => a - b);
  const score = { who, name, most, fewer, pot: rows.player.length + rows.computer.length };
  return score.pot > 0 ? say("war-holds-most-but-pot", score) : say("war-holds-most", score);
}
