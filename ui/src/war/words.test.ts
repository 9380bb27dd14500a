import { expect, test } from "vitest";
import { logLine, outcomeReason, outcomeTitle, roundTitle, spokenRound, warCry } from "./words";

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
  const rivalry = { names: { player: "Ann", computer: "" } };
  expect(outcomeReason(ranShort("player", 50, 1), { rivalry })).toMatch(/^Blue had only 1 card/);
});

test("a round is told with its cards drawn, or named", () => {
  const shown = { player: { rank: 13, suit: "spades" }, computer: { rank: 7, suit: "hearts" } };
  const round = { shown, winner: "player", short: false };
  const line = ["Round 12: Your ", shown.player, " beat their ", shown.computer];
  expect(logLine(round, 12)).toEqual(line);
  const short = { shown, winner: null, short: true };
  expect(logLine(short, 3)).toEqual(["Round 3: Both ran short in a war"]);
  expect(spokenRound(round, { counts: { player: 1 }, bank: { points: 9 } })).toBe(
    "Your King of spades beat their 7 of hearts. You have 1 card. Bank 9.",
  );
});
