// A piece's shape in a few facts, for naming it and for ordering a tray.
import type { Piece } from "./piece";
import type { Pieces } from "./pieces";

export type Side = "flat" | "tab" | "socket";

/** A side that reaches this far past its cell has a tab. */
const TAB_UNITS = 100;

/** Whether it lies along the board's top, right, bottom and left. */
export function flatsOf({ board }: Pieces, { homeArea: area }: Piece): boolean[] {
  const gaps = [area.top, board.right - area.right, board.bottom - area.bottom, area.left];
  return gaps.map((gap) => gap <= 0);
}

/** Its top, right, bottom and left when it is turned so. Only a classic piece has four sides. */
export function sidesOf(pieces: Pieces, piece: Piece, turn: number): Side[] | undefined {
  const half = pieces.all[0]?.home;
  if (pieces.style !== "classic" || !half) return undefined;
  const { top, right, bottom, left } = piece.box;
  const reach = [-top - half.y, right - half.x, bottom - half.y, -left - half.x];
  const flat = flatsOf(pieces, piece);
  return [0, 1, 2, 3].map((facing) => {
    const own = (facing - turn / 90) & 3;
    return flat[own] ? "flat" : (reach[own] ?? 0) > TAB_UNITS ? "tab" : "socket";
  });
}

/** Groups first, then the edges, and then by tabs and blanks. Like pieces keep their order. */
export function byShape(pieces: Pieces, some: Piece[], turning: boolean): Piece[] {
  const keyOf = (piece: Piece): string => {
    const sides = sidesOf(pieces, piece, 0)?.map((side) => side[0]) ?? [];
    const ways = sides.map((_, by) => [...sides.slice(by), ...sides.slice(0, by)].join(""));
    // Or a turn would move a piece in its tray.
    const pattern = (turning ? ways.sort() : ways)[0];
    const { tabs, blanks } = piece.shape;
    const counts = [piece.isSingle, !piece.place.isEdge, tabs, blanks].map(Number);
    return String.fromCharCode(...counts) + pattern;
  };
  const keyed = some.map((piece) => ({ piece, key: keyOf(piece) }));
  keyed.sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key));
  return keyed.map(({ piece }) => piece);
}
