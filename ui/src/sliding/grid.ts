// Where things are on a board, which is its numbers by rows with 0 for the gap.
import type { Direction } from "../bindings/sliding/Direction";

export const GAP = 0;

export function sideOf(board: readonly number[]): number {
  return Math.sqrt(board.length);
}

export function rowAndColumn(cell: number, side: number): [row: number, column: number] {
  return [Math.floor(cell / side), cell % side];
}

export function inOrder(cells: number): number[] {
  return Array.from({ length: cells }, (_, cell) => (cell + 1) % cells);
}

/** The board before and after each of the moves, which the engine has already checked. */
export function positions(start: number[], moves: readonly number[]): number[][] {
  let board = start;
  const after = moves.map((tile) => {
    board = board.map((number) => (number === tile ? GAP : number === GAP ? tile : number));
    return board;
  });
  return [start, ...after];
}

export function directionOf(across: number, down: number): Direction {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

/** The way from one number's cell to another's. */
export function directionBetween(board: readonly number[], from: number, to: number): Direction {
  const [fromRow, fromColumn] = rowAndColumn(board.indexOf(from), sideOf(board));
  const [toRow, toColumn] = rowAndColumn(board.indexOf(to), sideOf(board));
  return directionOf(toColumn - fromColumn, toRow - fromRow);
}
