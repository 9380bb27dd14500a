import { test } from "vitest";
import { Key, LARGE, launch } from "../support/app";
import { prepared } from "../support/data";
import { cameraAtRest, launchTable, startTurned, survey, tableReady } from "../support/jigsaw";
import { capture } from "../support/looks";

test("jigsaw: a puzzle under way, and the gallery", async () => {
  const app = await launchTable("half-done");
  await capture(app, "jigsaw-half-done");
  await app.press("Hint");
  await capture(app, "jigsaw-hint");
  await app.press("Table options");
  await capture(app, "jigsaw-options");
  await app.keys(Key.ESCAPE);
  await app.click(".jigsaw-pause");
  await capture(app, "jigsaw-paused");
  await app.press("Back");
  await app.onScreen("jigsaw");
  await capture(app, "jigsaw-gallery");
  await app.click(".picture-choose");
  await tableReady(app);
  await capture(app, "jigsaw-start");
});

test("jigsaw: a thousand pieces", async () => {
  const app = await launchTable("thousand");
  await capture(app, "jigsaw-thousand");
  await app.press("Table options");
  await app.press("Green");
  await app.press("Sort by colour");
  await cameraAtRest(app);
  await app.screenshot("jigsaw-sorted");
  await app.keys("+", "+", "+", "+");
  await app.frames(200);
  await app.screenshot("jigsaw-close");
});

test("jigsaw: the last piece", async () => {
  const app = await launchTable("one-left");
  await capture(app, "jigsaw-last-piece");
  const table = await survey(app);
  await app.drag(table.at(14), table.home(14));
  await app.waitFor(".confetti");
  await app.frames(30);
  await app.screenshot("jigsaw-confetti");
  await capture(app, "jigsaw-finished");
  await app.keys("+", "+", "+");
  await app.frames(200);
  await app.screenshot("jigsaw-finished-close");
});

test("jigsaw: a missing picture", async () => {
  const app = await launch({ saves: { jigsaw: prepared("jigsaw", "missing-photo") } });
  await app.enter("jigsaw");
  await app.waitFor(".jigsaw-missing");
  await capture(app, "jigsaw-missing");
});

test("jigsaw: the box lid, a selection and the options", async () => {
  const app = await launchTable("hundred");
  await app.press("Box lid");
  await app.press("Select several");
  const table = await survey(app);
  for (const piece of [3, 20, 41]) await app.drag(table.at(piece));
  await capture(app, "jigsaw-lid");
  await app.press("Table options");
  await capture(app, "jigsaw-options");
  await app.keys(Key.ESCAPE);
  await app.resize({ width: 640, height: 360 });
  await app.screenshot("jigsaw-lid-sideways");
  await app.resize(LARGE);
});

test("jigsaw: trays, and a hint for a hole", async () => {
  const app = await launchTable("five-hundred");
  await capture(app, "jigsaw-five-hundred");
  await app.keys("t");
  await capture(app, "jigsaw-no-trays");
  await app.press("Sort");
  await app.click('.jigsaw-tab[data-sort="blue"]');
  await capture(app, "jigsaw-trays");
  await app.click('.jigsaw-tab[data-sort="edges"]');
  await app.press("Tip out");
  await app.drag((await survey(app)).home(200));
  await capture(app, "jigsaw-hole");
  await app.press("Find its piece");
  await capture(app, "jigsaw-shortlist");
});

test("jigsaw: ten thousand pieces", async () => {
  const app = await launchTable("ten-thousand");
  await app.frames(200);
  await capture(app, "jigsaw-ten-thousand");
  await app.keys("l", "z", "+");
  await app.frames(500);
  await app.screenshot("jigsaw-ten-thousand-close");
});

test.each(["hexagon", "wooden"])("jigsaw: the %s cut", async (style) => {
  const app = await launch();
  await startTurned(app, style, "50");
  const { home, zoom, board, puzzle } = await survey(app);
  await app.go("");
  const screen = { unitsPerPixel: 1, strip: false };
  for (let piece = 0; piece < puzzle.pieces * 0.6; piece++) {
    const to = [home(piece).x - board.x, home(piece).y - board.y].map((it) =>
      Math.round(it / zoom),
    );
    await app.act("jigsaw", { kind: "drop", step: { piece, to, turn: 0, with: [] }, screen });
  }
  await app.go("jigsaw/table");
  await tableReady(app);
  await capture(app, `jigsaw-${style}`);
  await app.keys("+", "+");
  await app.frames(100);
  await app.screenshot(`jigsaw-${style}-close`);
  await app.keys("t");
  await app.press("Sort");
  await app.press("Fit the table");
  await app.frames(100);
  await app.screenshot(`jigsaw-${style}-hero`);
});
