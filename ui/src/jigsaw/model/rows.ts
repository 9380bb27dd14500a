// The board's places in rows, whatever the cut, for walking over by key and for naming aloud.
import { clamp, type Vec } from "./geometry";
import { type Piece, SIDE } from "./piece";

/** Homes that differ in height by less than this share a row. */
const ROW_HEIGHT = SIDE * 0.65;

export class Rows {
  readonly #rows: Piece[][] = [];
  readonly #cells = new Map<Piece, { row: number; column: number }>();

  constructor(pieces: Piece[]) {
    for (const piece of [...pieces].sort((a, b) => a.home.y - b.home.y)) {
      const row = this.#rows.at(-1);
      if (row?.[0] && piece.home.y - row[0].home.y < ROW_HEIGHT) row.push(piece);
      else this.#rows.push([piece]);
    }
    for (const [row, places] of this.#rows.entries()) {
      places.sort((a, b) => a.home.x - b.home.x);
      for (const [column, place] of places.entries()) this.#cells.set(place, { row, column });
    }
  }

  get first(): Piece | undefined {
    return this.#rows[0]?.[0];
  }

  /** Counted from one. */
  cellOf(place: Piece): { row: number; column: number } {
    const { row = 0, column = 0 } = this.#cells.get(place) ?? {};
    return { row: row + 1, column: column + 1 };
  }

  /** Some places along the row, or the nearest place some rows up or down. */
  stepFrom(place: Piece, { x, y }: Vec): Piece {
    const { row, column } = this.cellOf(place);
    const places = this.#rows[clamp(row - 1 + y, 0, this.#rows.length - 1)] ?? [place];
    if (y === 0) return places[clamp(column - 1 + x, 0, places.length - 1)] ?? place;
    const off = ({ home }: Piece): number => Math.abs(home.x - place.home.x);
    return places.reduce((best, other) => (off(other) < off(best) ? other : best));
  }
}
