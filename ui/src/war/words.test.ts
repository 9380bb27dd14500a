import { expect, test } from "vitest";
import { outcomeReason, outcomeTitle, roundTitle, warCry } from "./words";

const ranShort = (winner, player, computer) => ({
  winner,
  ending: { kind: "ranShort", left: { player, computer } },
});

test("a round is counted against the limit, if there is one", () => {
  expect(roundTitle(14, null)).toBe("Round 14 of ?");
  expect(roundTitle(100, 100)).toBe("Round 100 of 100");
  expect(roundTitle(101, 100)).toBe("Tiebreak");
});

test("every depth of war has a name", () => {
  const cries = ["WAR!", "DOUBLE WAR!!", "TRIPLE WAR!!!", "4× WAR!!!", "5× WAR!!!"];
  expect([1, 2, 3, 4, 5].map(warCry)).toEqual(cries);
});

test("running short is explained, whoever did", () => {
  expect(outcomeReason(ranShort("computer", 1, 49), {})).toMatch(/^You had only 1 card left, and/);
  expect(outcomeReason(ranShort("player", 50, 0), {})).toMatch(/^The computer had no cards left/);
  expect(outcomeReason(ranShort("player", 2, 0), {})).toMatch(/the one with fewer loses\.$/);
  expect(outcomeReason(ranShort(null, 1, 1), {})).toMatch(/^Both sides had only 1 card left/);
  expect(outcomeTitle(ranShort(null, 1, 1))).toBe("A Draw");
});
