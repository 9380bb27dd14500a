import { expect, test } from "vitest";
import { launch } from "../support/app";
import { expectAccessible } from "../support/axe";
import { hurry, play, ready } from "../support/war";

const table = (app) =>
  app.run(() => ({
    faces: [...document.querySelectorAll(":is(.war-hand, .war-cards) .war-face")].map(
      (face) => face.ariaLabel,
    ),
    words: [...document.querySelectorAll(".war-round, .war-count, .war-still-out")].map(
      (part) => part.textContent,
    ),
  }));

test("a game of Tactics is taught, resumed after a restart, finished and counted", async () => {
  const app = await launch({ settings: { motion: "reduced" } });
  await app.go("war");
  await app.press("Tactics");
  await app.press("Hard");
  await hurry(app);
  await app.press("New Game");
  await app.waitFor('[data-phase="ready"] .war-hand .war-face');
  expect(await app.text(".war-rules")).toBe("Tactics · Hard");
  expect(await app.text(".war-coach")).toMatch(/^You lead: press any card/);
  expect(await app.count(".war-still-out .out")).toBe(49);
  await expectAccessible(app);

  const [, chosen] = (await play(app)).tactics.hand;
  await app.click(".war-hand > button:nth-child(2)");
  await ready(app);
  expect((await play(app)).recent[0].shown.player).toEqual(chosen);
  const before = await table(app);
  await app.restart();
  await app.enter("war");
  await ready(app);
  expect(await table(app)).toEqual(before);

  await hurry(app);
  for (let now = await play(app); !now.outcome; now = await play(app)) {
    expect(await app.texts(".war-count strong")).toEqual([
      `${now.counts.computer}`,
      `${now.counts.player}`,
    ]);
    expect(await app.count(".war-still-out .out")).toBe(now.tactics.stillOut.length);
    await app.keys(`${now.tactics.hand.findIndex(Boolean) + 1}`);
    await ready(app);
  }
  expect(await app.text(".war-ending .war-figures div")).toBe("Tricks26");
  await app.press("Play Again");
  await app.waitFor('[data-phase="ready"] .war-card .war-face');
  expect((await play(app)).rules.first).toBe("computer");

  await app.go("war");
  await app.press("Statistics");
  await app.press("Tactics");
  await app.press("Hard");
  expect(await app.text(".war-statistics dd")).toBe("1");
  await app.press("Easy");
  expect(await app.text(".war-statistics dd")).toBe("0");
});
