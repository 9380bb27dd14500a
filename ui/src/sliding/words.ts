import type { Level } from "../bindings/sliding/Level";
import type { Par } from "../bindings/sliding/Par";
import type { Size } from "../bindings/sliding/Size";
import { clockText } from "../shared/i18n/format";
import { say } from "../shared/i18n/messages";
import { directionBetween, GAP, rowAndColumn, sideOf } from "./grid";

const SIDES: Record<Size, number> = { easy: 3, medium: 4, hard: 5 };
export const NOTHING = "—";

export function sizeText(size: Size): string {
  return say("sliding-size", { size });
}

export function levelText({ size }: Level): string {
  return say("sliding-level", { size, side: SIDES[size] });
}

/** "1:05.3": results are often less than a second apart. */
export function resultTime(millis: number): string {
  return `${clockText(millis)}.${Math.floor(millis / 100) % 10}`;
}

/** Where a number is, counting from 1 as people do. */
export function placeOf(board: readonly number[], number: number): { row: number; column: number } {
  const [row, column] = rowAndColumn(board.indexOf(number), sideOf(board));
  return { row: row + 1, column: column + 1 };
}

/** The move that has just left `board` as it is. */
export function slideText(board: readonly number[], tiles: readonly number[]): string {
  const direction = directionBetween(board, GAP, tiles[0] ?? GAP);
  return say("sliding-say-slid", { count: tiles.length, tiles: tiles.join(", "), direction });
}

export function parText(moves: number, { moves: par, optimal }: Par): string {
  if (moves < par) return say("sliding-under-par", { moves: par - moves, par });
  const proof = say(optimal ? "sliding-par-optimal" : "sliding-par-best-known", { par });
  return `${say("sliding-over-par", { moves: moves - par })} ${proof}`;
}
