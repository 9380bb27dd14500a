// Two players, small children, and the decks.
import { expect, test } from "vitest";
import { Key, launch, PHONE } from "../support/app";
import { expectAccessible } from "../support/axe";
import { atTable, expectTableToMatchEngine, hurry, play, ready } from "../support/war";

const rounds = async (app) => (await play(app)).tally.rounds;
const labels = (app, selector) =>
  app.run((it) => [...document.querySelectorAll(it)].map((face) => face.ariaLabel), selector);

test("two players name themselves and finish a game by keyboard, and the win is theirs alone", async () => {
  const app = await launch({ settings: { motion: "reduced" } });
  await app.go("war");
  await app.click(".war-options .switch");
  await app.click('[name="player"]');
  await app.keys("<b>Ann", Key.TAB, "Ben", Key.TAB, Key.END);
  await app.press("20 rounds");
  await expectAccessible(app);
  await hurry(app);
  await app.press("New Game");
  await ready(app);
  expect(await app.texts(".war-name, .war-count strong")).toEqual(["Ben", "36", "<b>Ann", "16"]);

  await app.keys("a", "a", Key.SPACE);
  expect(await app.texts(".war-cue span")).toEqual(["Press your pile", "Ready!"]);
  expect(await rounds(app)).toBe(0);
  await expectAccessible(app);
  while (!(await play(app)).outcome) {
    await app.keys("l", "a");
    await ready(app);
  }
  await app.waitFor(".war-ending");
  const won = (await play(app)).outcome.winner === "player";
  expect(await app.texts(".war-ending :is(h2, .war-games-won)")).toEqual(
    won
      ? ["<b>Ann wins!", "Games won: <b>Ann 1, Ben 0"]
      : ["Ben wins!", "Games won: <b>Ann 0, Ben 1"],
  );
  await app.press("Menu");
  await app.press("Statistics");
  expect(await app.text(".war-statistics dd")).toBe("0");
  expect(await app.text(".war-head-to-head div")).toBe(`<b>Ann and Ben${won ? "1–0" : "0–1"}`);
});

test("Who wins? asks, teaches after a wrong answer, and resumes in the middle of a war", async () => {
  const app = await atTable("war", { size: PHONE }, { kind: "setWhoWins", on: true });
  const before = await play(app);
  await hurry(app);
  await app.press("Tap anywhere to draw");
  await app.click('.war-answer[data-side="player"]');
  await app.waitFor(".war-ladder");
  expect(await app.count('.war-ladder [data-side="both"]')).toBe(1);
  expect((await play(app)).tally).toEqual(before.tally);
  await expectAccessible(app);
  await app.press("They are the same: war!");
  await app.waitFor('[data-phase="ready"][data-awaits="lay"]');
  await app.keys(Key.SPACE);
  await expect.poll(() => app.count(".war-card")).toBe(4);

  await app.restart();
  await app.enter("war");
  await ready(app);
  expect([await app.count(".war-card"), await app.text(".war-verdict")]).toEqual([
    4,
    "10 cards at stake!",
  ]);
  await hurry(app);
  for (const cards of [6, 8, 10]) {
    await app.click('.war-seat[data-side="player"]');
    await expect.poll(() => app.count('[data-phase="ready"] .war-card')).toBe(cards);
  }
  await app.keys(Key.ARROW_RIGHT);
  await app.waitFor('[data-awaits="draw"]');
  await expectTableToMatchEngine(app);
  expect((await play(app)).counts.player).toBe(before.counts.player + 5);
});

test("a pile draws, a held key draws no more, and the deciding pair stays in the chosen deck", async () => {
  const app = await atTable("win", {}, { kind: "setDeck", deck: "largePrint" });
  const before = await rounds(app);
  await hurry(app);
  await app.drag({ x: 30, y: 300 });
  await app.click('.war-seat[data-side="computer"]');
  expect(await rounds(app)).toBe(before);
  await app.click('.war-seat[data-side="player"]');
  await expectTableToMatchEngine(app);
  await app.run(() => {
    const held = { key: " ", code: "Space", repeat: true, bubbles: true };
    document.body.dispatchEvent(new KeyboardEvent("keydown", held));
  });
  await ready(app);
  const { recent, counts, tally } = await play(app);
  expect(tally.rounds).toBe(before + 1);
  const { computer, player } = recent[0].shown;
  expect(await labels(app, ".war-slot .war-face")).toEqual(
    [computer, player].map(({ suit }) => expect.stringContaining(suit)),
  );
  expect(await app.count(".war-slot .war-face svg > *")).toBe(8);
  const [share, bar] = [await app.box(".war-lead-share"), await app.box(".war-lead")];
  expect(share.width / bar.width).toBeCloseTo(counts.player / 52, 2);
});
