import type { Level } from "../bindings/sliding/Level";
import type { Par } from "../bindings/sliding/Par";
import type { Shape } from "../bindings/sliding/Shape";
import { clockText, listText, numberText, secondsText } from "../shared/i18n/format";
import { say, sentences } from "../shared/i18n/messages";
import { difficultyOf, directionBetween, GAP, rowAndColumn } from "./grid";

export const NOTHING = "—";

export function countText(count: number | null | undefined): string {
  return typeof count === "number" ? numberText(count) : NOTHING;
}

/** "Easy", or "6×4" for a shape with no name. */
export function sizeText(shape: Shape): string {
  return say("sliding-size", { ...shape, size: difficultyOf(shape) ?? "other" });
}

/** "Easy 3×3", or "6×4". */
export function levelText({ shape }: Level): string {
  return say("sliding-level", { ...shape, size: difficultyOf(shape) ?? "other" });
}

/** What sets a level apart from its shape's usual one, if anything. */
export function modeText({ shape, mode }: Level): string | undefined {
  if (mode === "classic" || !difficultyOf(shape)) return undefined;
  return say(mode === "random" ? "sliding-fully-random" : "sliding-time-attack");
}

export function levelAndMode(level: Level): string {
  const mode = modeText(level);
  return mode ? say("sliding-level-and-mode", { level: levelText(level), mode }) : levelText(level);
}

/** "9.081" or "1:09.081", as speed-solvers write times. */
export function exactTime(millis: number): string {
  return millis < 60_000 ? secondsText(millis, 3) : clockText(millis, 3);
}

/** "1:05.3": results are often less than a second apart. */
export function resultTime(millis: number): string {
  return clockText(millis, 1);
}

/** Where the gap is, counting from 1 as people do. */
export function gapPlace(board: readonly number[], width: number): { row: number; column: number } {
  const [row, column] = rowAndColumn(board.indexOf(GAP), width);
  return { row: row + 1, column: column + 1 };
}

/** The move that has just left `board` as it is. */
export function slideText(
  board: readonly number[],
  width: number,
  tiles: readonly number[],
): string {
  const direction = directionBetween(board, width, GAP, tiles[0] ?? GAP);
  return say("sliding-say-slid", { count: tiles.length, tiles: listText(tiles), direction });
}

export function parText(moves: number, { moves: par, optimal }: Par): string {
  if (moves < par) return say("sliding-under-par", { moves: par - moves, par });
  const proof = say(optimal ? "sliding-par-optimal" : "sliding-par-best-known", { par });
  return sentences(say("sliding-over-par", { moves: moves - par }), proof);
}
