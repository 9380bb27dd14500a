import type { Rect, Vec } from "./geometry";

/** In table units: a few pieces. */
const SQUARE = 3000;
/** More squares than any table has in a row. */
const ROW = 4096;

const lineOf = (length: number): number => Math.floor(length / SQUARE);
const keyOf = ({ x, y }: Vec): number => lineOf(y) * ROW + lineOf(x);

/** Things filed by where they lie, so that a small part of a large table is quick to look over. */
export class Squares<Thing> {
  readonly #filed = new Map<number, Set<Thing>>();

  add(thing: Thing, at: Vec): void {
    const square = this.#filed.get(keyOf(at));
    if (square) square.add(thing);
    else this.#filed.set(keyOf(at), new Set([thing]));
  }

  delete(thing: Thing, at: Vec): void {
    this.#filed.get(keyOf(at))?.delete(thing);
  }

  /** All that was filed within the area, and some from just outside it. */
  around({ left, top, right, bottom }: Rect): Thing[] {
    const found: Thing[] = [];
    for (let row = lineOf(top); row <= lineOf(bottom); row++) {
      for (let column = lineOf(left); column <= lineOf(right); column++) {
        for (const thing of this.#filed.get(row * ROW + column) ?? []) found.push(thing);
      }
    }
    return found;
  }
}
