import { expect, test } from "vitest";
import { faceMarks } from "./face";
import { SUITS } from "./shapes";

test.each([2, 3, 4, 5, 6, 7, 8, 9, 10])("a %i has that many pips, and two corners", (rank) => {
  const marks = faceMarks({ rank, suit: "clubs" });
  const places = marks
    .filter(({ shape }) => shape.path === SUITS.clubs)
    .map(({ x, y }) => `${x} ${y}`);
  expect(new Set(places).size).toBe(rank + 2);
  const [top, bottom] = marks.filter(({ shape }) => shape.text === `${rank}`);
  expect([bottom.x, bottom.y, ...bottom.scale]).toEqual(
    [top.x, top.y, ...top.scale].map((n) => -n),
  );
});
