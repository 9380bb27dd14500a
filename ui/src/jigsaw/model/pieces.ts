// The pieces as the ui knows them: their shapes, and where the engine last said that they lie.
import type { Grid } from "../../bindings/jigsaw/Grid";
import type { Outline } from "../../bindings/jigsaw/Outline";
import type { PuzzleView } from "../../bindings/jigsaw/PuzzleView";
import { holds, mapped, plus, type Rect, turned, type Vec } from "./geometry";

export const CELL_WIDTH = 1000;
/** Larger groups are easy to see without help. */
const LARGEST_CAMOUFLAGED = 8;

export interface Pose {
  /** The centre of the piece's cell. */
  at: Vec;
  turn: number;
}

export interface Piece extends Pose {
  readonly id: number;
  readonly home: Vec;
  /** Upright, about the centre of its cell. */
  readonly path: Path2D;
  readonly box: Rect;
  /** What it covers where it lies. */
  area: Rect;
  state: "placed" | "loose" | "waiting" | "hidden";
  /** All that moves with it, or all that is placed. */
  group: Piece[];
  /** Joined on all four sides, so that its shadow cannot be seen. */
  enclosed: boolean;
  /** Loose on top of placed pieces, where it could be overlooked. */
  camouflaged: boolean;
}

export interface Pieces {
  readonly grid: Grid;
  readonly board: Rect;
  readonly all: Piece[];
  placed: Piece[];
  /** From the bottom up. */
  loose: Piece[][];
}

export function cellCentre(grid: Grid, column: number, row: number): Vec {
  return { x: (column + 0.5) * CELL_WIDTH, y: (row + 0.5) * grid.cellHeight };
}

export function cellAt(grid: Grid, point: Vec): { column: number; row: number } {
  return { column: Math.floor(point.x / CELL_WIDTH), row: Math.floor(point.y / grid.cellHeight) };
}

/** The piece that belongs at a point of the table, if that is on the board. */
export function ownerOf({ grid, board, all }: Pieces, point: Vec): Piece | undefined {
  const { column, row } = cellAt(grid, point);
  return holds(board, point) ? all[row * grid.columns + column] : undefined;
}

export function areaOf(piece: Piece, { at, turn }: Pose): Rect {
  return mapped(piece.box, (corner) => plus(at, turned(corner, turn)));
}

export function boardOf(grid: Grid): Rect {
  return { left: 0, top: 0, right: grid.columns * CELL_WIDTH, bottom: grid.rows * grid.cellHeight };
}

export function makePieces(grid: Grid, outlines: Outline[]): Pieces {
  const all = outlines.map((outline, id): Piece => {
    const home = cellCentre(grid, id % grid.columns, Math.floor(id / grid.columns));
    const { path, box } = trace(outline);
    const lying = { at: home, turn: 0, area: box, enclosed: false, camouflaged: false };
    return { id, home, path, box, ...lying, state: "hidden", group: [] };
  });
  return { grid, board: boardOf(grid), all, placed: [], loose: [] };
}

function trace(outline: Outline): { path: Path2D; box: Rect } {
  const path = new Path2D();
  const n = (index: number): number => outline[index] ?? 0;
  path.moveTo(n(0), n(1));
  for (let i = 2; i < outline.length; i += 6) {
    path.bezierCurveTo(n(i), n(i + 1), n(i + 2), n(i + 3), n(i + 4), n(i + 5));
  }
  path.closePath();
  const box = { left: 0, top: 0, right: 0, bottom: 0 };
  for (let i = 0; i < outline.length; i += 2) {
    box.left = Math.min(box.left, n(i));
    box.right = Math.max(box.right, n(i));
    box.top = Math.min(box.top, n(i + 1));
    box.bottom = Math.max(box.bottom, n(i + 1));
  }
  return { path, box };
}

/** Puts the pieces where the view has them, and returns the areas that now look different. */
export function arrange(pieces: Pieces, view: PuzzleView): Rect[] {
  const { all, grid } = pieces;
  const before = all.map((piece) => ({ ...piece }));
  const lay = (ids: number[], origin: Vec, turn: number, state: Piece["state"]): Piece[] => {
    const group = ids.map((id) => all[id]).filter((piece) => piece !== undefined);
    for (const piece of group) {
      piece.at = plus(origin, turned(piece.home, turn));
      piece.turn = turn;
      piece.state = state;
      piece.group = group;
    }
    return group;
  };
  for (const piece of all) piece.state = "hidden";
  pieces.placed = lay(view.placed, { x: 0, y: 0 }, 0, "placed");
  pieces.loose = view.loose.map(([[x, y], turn, waiting, ids]) =>
    lay(ids, { x, y }, turn, waiting ? "waiting" : "loose"),
  );
  for (const group of pieces.loose) {
    const isOverPlaced = (piece: Piece): boolean => ownerOf(pieces, piece.at)?.state === "placed";
    const camouflaged = group.length <= LARGEST_CAMOUFLAGED && group.some(isOverPlaced);
    for (const piece of group) piece.camouflaged = camouflaged;
  }

  const changed: Rect[] = [];
  const steps = [-grid.columns, -1, 1, grid.columns];
  for (const old of before) {
    const piece = all[old.id];
    if (!piece) continue;
    const column = piece.id % grid.columns;
    const isJoined = (step: number): boolean => all[piece.id + step]?.group === piece.group;
    piece.enclosed = column > 0 && column < grid.columns - 1 && steps.every(isJoined);
    const still = old.at.x === piece.at.x && old.at.y === piece.at.y && old.turn === piece.turn;
    if (still && old.state === piece.state && old.camouflaged === piece.camouflaged) continue;
    piece.area = areaOf(piece, piece);
    if (old.state !== "hidden") changed.push(old.area);
    changed.push(piece.area);
  }
  return changed;
}

export function isLoose(piece: Piece): boolean {
  return piece.state === "loose" || piece.state === "waiting";
}
