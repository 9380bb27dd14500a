// Sizes as counts, and the most that this device is offered.
import type { Grid } from "../bindings/jigsaw/Grid";
import type { Size } from "../bindings/jigsaw/Size";

export const FEWEST_PIECES = 6;
export const MOST_PIECES = 10_000;
/** More would need more memory than a phone lets an app have. */
export const MOST_ON_A_PHONE = 2000;
/** A tablet's shorter side has at least this many pixels. */
const TABLET_SIDE = 600;
const NAMED = { easy: 16, medium: 25, hard: 36 };

export function isNamed(size: Size): size is keyof typeof NAMED {
  return size in NAMED;
}

export function piecesOf(size: Size): number {
  return isNamed(size) ? NAMED[size] : Number(size);
}

export function isPhone(): boolean {
  const isSmall = Math.min(screen.width, screen.height) < TABLET_SIDE;
  return isSmall && matchMedia("(pointer: coarse)").matches;
}

export function isTooLargeHere(size: Size): boolean {
  return piecesOf(size) > MOST_ON_A_PHONE && isPhone();
}

/** The board's width over its height. */
export function aspectOf({ columns, rows, cellHeight }: Grid): number {
  return (columns * 1000) / (rows * cellHeight);
}
