// Everything that War says about cards, rules and results.
import type { BrokenRecord } from "../bindings/war/BrokenRecord";
import type { Card } from "../bindings/war/Card";
import type { DuelView } from "../bindings/war/DuelView";
import type { Outcome } from "../bindings/war/Outcome";
import type { Round } from "../bindings/war/Round";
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

function storyOf({ winner, short }: Round): string {
  if (!short) return winner === "player" ? "won" : "lost";
  return winner === null ? "both-short" : winner === "player" ? "they-short" : "you-short";
}

/** Words and cards, so that the cards can be drawn. */
export function logLine(round: Round, number: number): (string | Card)[] {
  const cards = { yours: round.shown.player, theirs: round.shown.computer };
  return sayAround("war-log-line", cards, { round: number, story: storyOf(round) });
}

export function spokenRound(round: Round, { counts, bank }: DuelView): string {
  const [yours, theirs] = [cardName(round.shown.player), cardName(round.shown.computer)];
  const told = { story: storyOf(round), yours, theirs, cards: counts.player };
  if (!bank) return say("war-round-spoken", told);
  return say("war-round-spoken-bank", { ...told, bank: bank.points });
}

/** Who was short of cards in a war, and how many they had. */
export function shortage({ player, computer }: Sides<number>): { side: string; cards: number } {
  const side = player === computer ? "both" : player < computer ? "player" : "computer";
  return { side, cards: Math.min(player, computer) };
}

export function outcomeTitle({ winner }: Outcome): string {
  return say("war-outcome", { winner: winner ?? "none" });
}

export function outcomeReason({ winner, ending }: Outcome, { counts }: DuelView): string {
  const won = winner === "player";
  switch (ending.kind) {
    case "allCards":
      return won ? say("war-won-all") : say("war-lost-all");
    case "mostCards":
      return won ? say("war-won-most", counts) : say("war-lost-most", counts);
    case "ranShort": {
      const { left } = ending;
      const both = winner !== null && Math.max(left.player, left.computer) < 4;
      return both
        ? say("war-both-ran-short", shortage(left))
        : say("war-ran-short", shortage(left));
    }
  }
}
