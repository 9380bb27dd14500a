// What screen readers are told.
import type { Fit } from "../../bindings/jigsaw/Fit";
import { type Colour, colourName } from "./colours";
import type { Vec } from "./geometry";
import { CELL_WIDTH, cellAt, ownerOf, type Piece, type Pieces } from "./pieces";

const SIDES = ["top", "right", "bottom", "left"];
/** A side that reaches this far past its cell has a tab. */
const TAB_UNITS = 100;

/** Such as "Corner piece, blue: top flat, right tab, bottom socket, left flat". */
export function describePiece(
  { grid }: Pieces,
  piece: Piece,
  turn: number,
  colour?: Colour,
): string {
  const { column, row } = cellAt(grid, piece.home);
  const flat = [row === 0, column === grid.columns - 1, row === grid.rows - 1, column === 0];
  const { top, right, bottom, left } = piece.box;
  const [halfWidth, halfHeight] = [CELL_WIDTH / 2, grid.cellHeight / 2];
  const reach = [-top - halfHeight, right - halfWidth, bottom - halfHeight, -left - halfWidth];
  const shapes = reach.map((by, side) => (flat[side] ? "flat" : by > TAB_UNITS ? "tab" : "socket"));
  const sides = SIDES.map((name, side) => `${name} ${shapes[(side - turn) & 3]}`).join(", ");
  const kind = ["Inner", "Edge", "Corner"][flat.filter(Boolean).length];
  const joined = piece.group.length > 1 ? `, in a group of ${piece.group.length}` : "";
  return `${kind} piece${colour ? `, ${colourName(colour)}` : ""}${joined}: ${sides}.`;
}

export function describeCell({ grid }: Pieces, point: Vec): string {
  const { column, row } = cellAt(grid, point);
  return `row ${row + 1}, column ${column + 1}`;
}

export function describePlace(pieces: Pieces, point: Vec): string {
  const filled = ownerOf(pieces, point)?.state === "placed";
  return `Over ${describeCell(pieces, point)}, ${filled ? "filled" : "empty"}.`;
}

export function describeDrop(pieces: Pieces, piece: Piece, fit: Fit): string {
  const { placed, all } = pieces;
  if (fit === "placed") return `It fits. ${placed.length} of ${all.length} placed.`;
  if (fit === "joined") return `Joined. The group has ${piece.group.length} pieces.`;
  if (piece.state === "waiting") return "It is with the waiting pieces.";
  return ownerOf(pieces, piece.at) ? "It does not fit there." : "Put down beside the board.";
}
