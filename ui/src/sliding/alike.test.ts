import { expect, test } from "vitest";
import { anyAlike } from "./alike";

/** A 3×2 board of flat grey tiles. */
function areAlike(greys: number[]) {
  const grey = (pixel: number) => greys[Math.floor(pixel / 96 / 32) * 3 + ((pixel % 96) >> 5)];
  const pixels = Array.from({ length: 4 * 96 * 64 }, (_, index) => grey(index >> 2));
  return anyAlike(pixels, { width: 3, height: 2 });
}

test("two tiles of nearly one colour look alike, unless one is the missing piece", () => {
  expect(areAlike([0, 50, 100, 150, 200, 250])).toBe(false);
  expect(areAlike([0, 50, 100, 150, 53, 250])).toBe(true);
  expect(areAlike([0, 50, 100, 150, 200, 200])).toBe(false);
});
