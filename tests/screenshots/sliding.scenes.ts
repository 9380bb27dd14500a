import { test } from "vitest";
import { DESKTOP, Key } from "../support/app";
import { capture } from "../support/looks";
import { openSliding, paste, tile, winningTile } from "../support/sliding";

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

test("the coach", async () => {
  const app = await openSliding();
  await paste(app, "1 2 7 3/5 12 0 8/14 4 10 6/9 13 11 15");
  await app.press("Coach");
  await app.waitFor(".lesson");
  await app.press("Pause");
  await capture(app, "sliding-lesson");
  await app.press("Got it");
  await capture(app, "sliding-coach");
  await app.press("Give up");
  await app.press("Show the solution");
  await app.waitFor(".chart");
  await capture(app, "sliding-gave-up");
});

test("more sizes", async () => {
  const app = await openSliding();
  await app.press("More sizes");
  await capture(app, "sliding-more-sizes");
  await app.press("Use 6×6");
  await app.press("Home");
  await app.act("sliding", { kind: "chooseShape", shape: { width: 10, height: 10 } });
  await app.act("sliding", { kind: "chooseColours", colours: "rows" });
  await app.act("sliding", { kind: "set", switch: "markHome", on: true });
  await app.enter("sliding");
  await capture(app, "sliding-largest");
  await app.press("Home");
  await app.act("sliding", { kind: "chooseShape", shape: { width: 8, height: 5 } });
  await app.act("sliding", {
    kind: "choosePicture",
    picture: { kind: "builtIn", name: "balloons" },
  });
  await app.enter("sliding");
  await capture(app, "sliding-wide-picture");
});

test("speed-solving", async () => {
  const app = await openSliding("speed-solver");
  await capture(app, "sliding-speed");
  await app.press("All solves");
  await app.waitFor(".every-solve");
  await capture(app, "sliding-solves");
  await app.keys(Key.ESCAPE);
  await app.press("Copy and paste");
  await app.press("Open");
  await capture(app, "sliding-notation");
  await app.keys(Key.ESCAPE);
  await app.press("Options");
  await capture(app, "sliding-options");
});
