import { expect, test } from "vitest";
import { drumming } from "./drumming";

test("a roll lasts until the hand rests, and tapping along or pressing twice is none", () => {
  expect([0, 150, 300, 450, 600, 1400].map(drumming()).map(Number)).toEqual([0, 0, 1, 1, 1, 0]);
  expect([0, 400, 800, 1200, 1350 + 600, 2000].map(drumming())).not.toContain(true);
});
