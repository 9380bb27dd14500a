// Where things are on a board, which is its numbers by rows with 0 for the gap.
import type { Direction } from "../bindings/sliding/Direction";
import type { Level } from "../bindings/sliding/Level";
import type { Shape } from "../bindings/sliding/Shape";

export const GAP = 0;

/** The shapes that have names. */
export const SHAPES = {
  easy: { width: 3, height: 3 },
  medium: { width: 4, height: 4 },
  hard: { width: 5, height: 5 },
};
export type Difficulty = keyof typeof SHAPES;

export function sameShape(a: Shape, b: Shape): boolean {
  return a.width === b.width && a.height === b.height;
}

export function sameLevel(a: Level, b: Level): boolean {
  return a.mode === b.mode && sameShape(a.shape, b.shape);
}

export function difficultyOf(shape: Shape): Difficulty | undefined {
  return (Object.keys(SHAPES) as Difficulty[]).find((name) => sameShape(SHAPES[name], shape));
}

export function rowAndColumn(cell: number, width: number): [row: number, column: number] {
  return [Math.floor(cell / width), cell % width];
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
export function directionBetween(
  board: readonly number[],
  width: number,
  from: number,
  to: number,
): Direction {
  const [fromRow, fromColumn] = rowAndColumn(board.indexOf(from), width);
  const [toRow, toColumn] = rowAndColumn(board.indexOf(to), width);
  return directionOf(toColumn - fromColumn, toRow - fromRow);
}

/**
 * Which fringe a cell is in, from 0: each is a row with its column. A longer side first sheds
 * single lines until a square is left, as a solver does.
 */
export function fringeOf(cell: number, { width, height }: Shape): number {
  const [row, column] = rowAndColumn(cell, width);
  const [along, across] = height >= width ? [row, column] : [column, row];
  return Math.min(along, across + Math.abs(width - height));
}

/** A point on the board, in cells from its top left corner. */
export interface Spot {
  x: number;
  y: number;
}

/** The cells that a straight line enters, each beside the one before. With no start, it is the end's. */
export function cellsAlong(from: Spot | undefined, to: Spot, { width, height }: Shape): number[] {
  const within = (at: number, size: number): number =>
    Math.min(size - 1, Math.max(0, Math.floor(at)));
  const [endColumn, endRow] = [within(to.x, width), within(to.y, height)];
  if (!from) return [endRow * width + endColumn];
  let [column, row] = [within(from.x, width), within(from.y, height)];
  const [across, down] = [Math.sign(endColumn - column), Math.sign(endRow - row)];
  const cells: number[] = [];
  while (column !== endColumn || row !== endRow) {
    const toNextColumn = (column + Math.max(0, across) - from.x) / (to.x - from.x);
    const toNextRow = (row + Math.max(0, down) - from.y) / (to.y - from.y);
    if (row === endRow || (column !== endColumn && toNextColumn < toNextRow)) column += across;
    else row += down;
    cells.push(row * width + column);
  }
  return cells;
}
