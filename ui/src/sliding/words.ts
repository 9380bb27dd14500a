import type { Level } from "../bindings/sliding/Level";
import type { Par } from "../bindings/sliding/Par";
import type { Size } from "../bindings/sliding/Size";
import { clockText, count } from "../shared/i18n/format";
import { rowAndColumn, sideOf } from "./grid";

export const SIZE_NAMES: Record<Size, string> = { easy: "Easy", medium: "Medium", hard: "Hard" };
const SIDES: Record<Size, number> = { easy: 3, medium: 4, hard: 5 };
export const NOTHING = "—";

export function levelText({ size }: Level): string {
  return `${SIZE_NAMES[size]} ${SIDES[size]}×${SIDES[size]}`;
}

/** "1:05.3": results are often less than a second apart. */
export function resultTime(millis: number): string {
  return `${clockText(millis)}.${Math.floor(millis / 100) % 10}`;
}

export function placeText(board: readonly number[], number: number): string {
  const [row, column] = rowAndColumn(board.indexOf(number), sideOf(board));
  return `row ${row + 1}, column ${column + 1}`;
}

export function parText(moves: number, par: Par): string {
  const over = moves - par.moves;
  if (over < 0) return `${count(-over, "move")} under par: you beat the solver’s ${par.moves}!`;
  const score = over === 0 ? "Right on par!" : `${count(over, "move")} over par.`;
  return `${score} Par is ${par.moves} (${par.optimal ? "optimal" : "best known"}).`;
}
