import { expect, test } from "vitest";
import { chartOf } from "./chart";

test("the moves that lead away from the goal are marked", () => {
  const chart = chartOf([2, 1, 2, 1, 0]);
  expect(chart.wrongWay).toBe(1);
  expect(chart.losses).toBe("M25.00 54.00L50.00 8.00");
  expect(chart.line).toMatch(/^M0.00 8.00L.*L100.00 100.00$/);
});

test("a game without moves, or not yet measured, draws nothing broken", () => {
  expect(chartOf([])).toEqual({ line: "", area: "", losses: "", bands: "", wrongWay: 0 });
  expect(chartOf([30]).line).toBe("M0.00 8.00");
});
