import { expect, test } from "vitest";
import { parText, resultTime } from "./words";

test("par is called optimal only when that is proved", () => {
  expect(parText(58, { moves: 42, optimal: true })).toBe("16 moves over par. Par is 42 (optimal).");
  expect(parText(70, { moves: 70, optimal: false })).toBe("Right on par! Par is 70 (best known).");
  expect(parText(68, { moves: 70, optimal: false })).toMatch(/^2 moves under par/);
});

test("a result's time never rounds up past the clock", () => {
  expect([59_999, 65_300].map(resultTime)).toEqual(["0:59.9", "1:05.3"]);
});
