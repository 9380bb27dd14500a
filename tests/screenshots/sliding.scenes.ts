import { test } from "vitest";
import { DESKTOP, Key } from "../support/app";
import { capture } from "../support/looks";
import { openSliding, tile, winningTile } from "../support/sliding";

const scrollDown = (app) => app.run(() => document.querySelector(".ledger").scrollIntoView());

test("a game of numbers", async () => {
  const app = await openSliding("under-way");
  await app.press("Hint, 3 left");
  await capture(app, "sliding-hero");
  await app.resize({ width: 740, height: 360 });
  await app.screenshot("sliding-landscape");
  await app.resize(DESKTOP);
  await app.press("Pause");
  await capture(app, "sliding-paused");
  await app.click(".sizes [value=hard]");
  await app.press("Image Mode");
  await capture(app, "sliding-gradient");
});

test("a game with a picture", async () => {
  const app = await openSliding("picture");
  await capture(app, "sliding-picture");
});

test("a win, its review and the records", async () => {
  const app = await openSliding("veteran");
  await app.click(tile(await winningTile(app)));
  await app.waitFor(".verdict");
  await app.screenshot("sliding-confetti");
  await capture(app, "sliding-won");
  await app.press("Review");
  await app.waitFor(".chart-line[d^=M]");
  await app.keys(...Array(20).fill(Key.ARROW_RIGHT));
  await capture(app, "sliding-review");
  await app.press("Close review");
  await app.waitFor(".ledger");
  await scrollDown(app);
  await capture(app, "sliding-records");
  await app.press("History");
  await scrollDown(app);
  await capture(app, "sliding-history");
});

test("Time Attack", async () => {
  const app = await openSliding("last-seconds");
  await app.click(".resume");
  await capture(app, "sliding-time-attack");
  await app.waitFor(".verdict");
  await capture(app, "sliding-time-up");
  await app.resize({ width: 740, height: 360 });
  await app.screenshot("sliding-time-up-landscape");
});
