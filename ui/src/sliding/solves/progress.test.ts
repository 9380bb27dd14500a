import { expect, test } from "vitest";
import { progressOf } from "./progress";

test("the slowest time is at the top, and an unfinished solve leaves a hole", () => {
  expect(progressOf([30, null, 10], [20, null, 15])).toEqual({
    dots: "M0.00 0.00h.01M100.00 100.00h.01",
    line: "M0.00 50.00M100.00 75.00",
    slowest: 30,
    fastest: 10,
  });
});

test("one very slow solve does not flatten the rest", () => {
  expect(progressOf([10, 20, 9000], []).slowest).toBe(60);
});
