import { expect, test } from "vitest";
import { monthOf, weeksOf } from "./month";

test("a month starts under its weekday", () => {
  const weeks = weeksOf(monthOf("2026-12-25"), 1);
  expect(weeks[0].slice(0, 3)).toEqual([null, "2026-12-01", "2026-12-02"]);
  expect(weeks.at(-1).slice(3, 5)).toEqual(["2026-12-31", null]);
  expect(weeksOf(monthOf("2026-12-25"), 6)[0].indexOf("2026-12-01")).toBe(3);
  expect(weeksOf(monthOf("2026-11-25"), 7)[0][0]).toBe("2026-11-01");
});

test("every date of four years appears once, in order", () => {
  const first = monthOf("2027-01-01");
  const months = Array.from({ length: 48 }, (_, index) => weeksOf(first + index, (index % 7) + 1));
  const dates = months.flat(2).filter(Boolean);
  expect(new Set(dates).size).toBe(4 * 365 + 1);
  expect(dates).toEqual([...dates].sort());
  expect(dates).toContain("2028-02-29");
});
