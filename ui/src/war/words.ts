// Everything that War says about cards, rules and results.
import type { BrokenRecord } from "../bindings/war/BrokenRecord";
import type { Card } from "../bindings/war/Card";
import type { Difficulty } from "../bindings/war/Difficulty";
import type { Mode } from "../bindings/war/Mode";
import type { Outcome } from "../bindings/war/Outcome";
import type { PlayView } from "../bindings/war/PlayView";
import type { Round } from "../bindings/war/Round";
import type { Sides } from "../bindings/war/Sides";
import type { Suit } from "../bindings/war/Suit";
import { count } from "../shared/i18n/format";

const HIGH_RANKS: Record<number, string> = { 11: "Jack", 12: "Queen", 13: "King", 14: "Ace" };

export const SUIT_SIGNS: Record<Suit, string> = {
  clubs: "♣",
  diamonds: "♦",
  hearts: "♥",
  spades: "♠",
};

export const MODES: Record<Mode, { name: string; subtitle: string }> = {
  classic: { name: "Classic War", subtitle: "Draw each card yourself." },
  speed: { name: "Speed War", subtitle: "A round plays itself every 1.5 seconds." },
  casino: { name: "Casino War", subtitle: "Bet bonus points on each round." },
};

export const DIFFICULTIES: Record<Difficulty, { name: string; subtitle: string; hint?: string }> = {
  fair: { name: "Fair", subtitle: "Pure chance." },
  lucky: { name: "Lucky", subtitle: "Computer wins 60% of wars." },
  unlucky: { name: "Unlucky", subtitle: "You win 70% of wars.", hint: "Easy, for children." },
};

export const RECORDS: Record<BrokenRecord, string> = {
  longestStreak: "Longest win streak",
  biggestWar: "Most cards won in one war",
  fewestRounds: "Fastest game",
  bestTime: "Fastest time",
  bestBank: "Best final bank",
};

export function rankSign(rank: number): string {
  return HIGH_RANKS[rank]?.charAt(0) ?? `${rank}`;
}

export function cardName({ rank, suit }: Card): string {
  return `${HIGH_RANKS[rank] ?? rank} of ${suit}`;
}

export function roundTitle(round: number, limit: number | null): string {
  return limit !== null && round > limit ? "Tiebreak" : `Round ${round} of ${limit ?? "?"}`;
}

export function warCry(depth: number): string {
  const prefix = ["", "DOUBLE ", "TRIPLE "][depth - 1] ?? `${depth}× `;
  return `${prefix}WAR${"!".repeat(Math.min(depth, 3))}`;
}

/** Words and cards, so that the cards can be drawn or spoken. */
export function roundStory({ shown, winner, short }: Round): (string | Card)[] {
  if (short) {
    const who = winner === null ? "Both" : winner === "player" ? "They" : "You";
    return [`${who} ran short in a war`];
  }
  return winner === "player"
    ? ["Your ", shown.player, " beat their ", shown.computer]
    : ["Their ", shown.computer, " beat your ", shown.player];
}

export function spokenRound({ recent: [round], counts, bank }: PlayView): string {
  const story = round ? roundStory(round) : [];
  const told = story.map((part) => (typeof part === "string" ? part : cardName(part))).join("");
  return `${told}. You have ${count(counts.player, "card")}.${bank ? ` Bank ${bank.points}.` : ""}`;
}

export function shortage({ player, computer }: Sides<number>): string {
  const left = (cards: number): string => (cards ? `only ${count(cards, "card")}` : "no cards");
  if (player === computer) return `Both sides had ${left(player)} left`;
  return player < computer
    ? `You had ${left(player)} left`
    : `The computer had ${left(computer)} left`;
}

export function outcomeTitle({ winner }: Outcome): string {
  return winner === null ? "A Draw" : winner === "player" ? "Victory!" : "Defeat";
}

export function outcomeReason({ winner, ending }: Outcome, { counts }: PlayView): string {
  const won = winner === "player";
  switch (ending.kind) {
    case "allCards":
      return won ? "You hold all 52 cards." : "The computer holds all 52 cards.";
    case "mostCards":
      return won
        ? `You hold the most cards, ${counts.player} to ${counts.computer}.`
        : `The computer holds the most cards, ${counts.computer} to ${counts.player}.`;
    case "ranShort": {
      const { player, computer } = ending.left;
      const both = winner !== null && Math.max(player, computer) < 4;
      const fewer = both ? " Both sides were short, so the one with fewer loses." : "";
      return `${shortage(ending.left)}, and a war needs four: three down and one up.${fewer}`;
    }
  }
}
