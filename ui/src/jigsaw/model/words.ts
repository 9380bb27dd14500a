// What screen readers are told.

import type { Fit } from "../../bindings/jigsaw/Fit";
import { say } from "../../shared/i18n/messages";
import { type Colour, colourName } from "./colours";
import type { Vec } from "./geometry";
import { CELL_WIDTH, cellAt, ownerOf, type Piece, type Pieces } from "./pieces";

/** A side that reaches this far past its cell has a tab. */
const TAB_UNITS = 100;

/** Such as "Corner piece, blue: top flat, right tab, bottom socket, left flat". */
export function describePiece(
  { grid }: Pieces,
  piece: Piece,
  turn: number,
  colour: Colour,
): string {
  const { column, row } = cellAt(grid, piece.home);
  const flat = [row === 0, column === grid.columns - 1, row === grid.rows - 1, column === 0];
  const { top, right, bottom, left } = piece.box;
  const [halfWidth, halfHeight] = [CELL_WIDTH / 2, grid.cellHeight / 2];
  const reach = [-top - halfHeight, right - halfWidth, bottom - halfHeight, -left - halfWidth];
  const side = (facing: number): string => {
    const own = (facing - turn) & 3;
    const shape = flat[own] ? "flat" : (reach[own] ?? 0) > TAB_UNITS ? "tab" : "socket";
    return say("jigsaw-side", { shape });
  };
  return say("jigsaw-piece", {
    flats: flat.filter(Boolean).length,
    colour: colourName(colour),
    group: piece.group.length,
    top: side(0),
    right: side(1),
    bottom: side(2),
    left: side(3),
  });
}

/** Counted from one. */
function cellOf({ grid }: Pieces, point: Vec): { row: number; column: number } {
  const { column, row } = cellAt(grid, point);
  return { row: row + 1, column: column + 1 };
}

export function describeHint(pieces: Pieces, piece: Piece, described: string, turns: number) {
  return say("jigsaw-hinted", { piece: described, turns, ...cellOf(pieces, piece.home) });
}

export function describePlace(pieces: Pieces, point: Vec): string {
  const cell = cellOf(pieces, point);
  const filled = ownerOf(pieces, point)?.state === "placed";
  return filled ? say("jigsaw-over-filled", cell) : say("jigsaw-over-empty", cell);
}

export function describeDrop(pieces: Pieces, piece: Piece, fit: Fit): string {
  const { placed, all } = pieces;
  if (fit === "placed") return say("jigsaw-placed", { placed: placed.length, pieces: all.length });
  if (fit === "joined") return say("jigsaw-joined", { pieces: piece.group.length });
  if (piece.state === "waiting") return say("jigsaw-waiting");
  return ownerOf(pieces, piece.at) ? say("jigsaw-no-fit") : say("jigsaw-beside-board");
}
