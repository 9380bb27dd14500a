import { expect, test } from "vitest";
import { cellsAlong, fringeOf } from "./grid";

const SHAPE = { width: 4, height: 3 };

test("a quick pointer is followed through every cell that it crossed", () => {
  expect(cellsAlong({ x: 0.5, y: 0.5 }, { x: 3.5, y: 0.9 }, SHAPE)).toEqual([1, 2, 3]);
  expect(cellsAlong({ x: 0.9, y: 0.5 }, { x: 1.5, y: 1.1 }, SHAPE)).toEqual([1, 5]);
  expect(cellsAlong({ x: 1.5, y: 1.1 }, { x: 0.9, y: 0.5 }, SHAPE)).toEqual([1, 0]);
  expect(cellsAlong({ x: 1.5, y: 1.1 }, { x: 1.6, y: 1.2 }, SHAPE)).toEqual([]);
  expect(cellsAlong(undefined, { x: 9, y: -1 }, SHAPE)).toEqual([3]);
});

test("a fringe is a row with its column, once the longer side has shed its extra lines", () => {
  const fringes = Array.from({ length: 12 }, (_, cell) => fringeOf(cell, SHAPE));
  expect(fringes).toEqual([0, 1, 1, 1, 0, 1, 2, 2, 0, 1, 2, 3]);
});
