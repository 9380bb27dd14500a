// The table says what it did, and does only what the player could see.
import { expect, test } from "vitest";
import { Key, PHONE } from "../support/app";
import { expectAccessible } from "../support/axe";
import {
  cameraAtRest,
  launchTable,
  middleOf,
  putDown,
  puzzleOf,
  survey,
  tableReady,
  touch,
} from "../support/jigsaw";

const placed = (app) => expect.poll(async () => (await puzzleOf(app)).placed);
const running = (app) =>
  expect.poll(async () => {
    const { elapsed } = await puzzleOf(app);
    await app.frames(3);
    return (await puzzleOf(app)).elapsed > elapsed;
  });

/** As a Russian keyboard sends it. */
function typeRussian(app, key, code, ctrlKey = false) {
  return app.run(
    (init) => void document.activeElement.dispatchEvent(new KeyboardEvent("keydown", init)),
    { key, code, ctrlKey, bubbles: true },
  );
}

test("keys work on a Russian keyboard and after a tool, a hidden piece is explained, and options stop the clock", async () => {
  const app = await launchTable("easy");
  const table = await survey(app);
  await app.drag(table.at(5), table.home(5));
  await placed(app).toEqual([5]);
  await typeRussian(app, "у", "KeyE");
  await app.waitFor('.jigsaw-edges[aria-pressed="true"]');
  await typeRussian(app, "я", "KeyZ", true);
  await placed(app).toEqual([]);
  await expect
    .poll(() => app.text(".toast p"))
    .toBe("That inner piece is hidden while Edges is on.");
  await app.press("Show all");
  await app.waitFor('.jigsaw-edges[aria-pressed="false"]');
  await typeRussian(app, "з", "KeyP");
  await app.waitFor(".jigsaw-preview.shown");

  await app.press("Hint");
  await app.waitFor(".jigsaw-hint-arrow");
  await app.keys(Key.RETURN);
  await app.waitFor(".jigsaw-hand");

  await app.press("Table options");
  await running(app).toBe(false);
  expect(await app.count(".jigsaw-paused")).toBe(0);
  await app.press("Tidy pieces");
  await running(app).toBe(true);
});

test("a finished picture stays in view and can be opened again, and a double click leaves it only once", async () => {
  const app = await launchTable("one-left");
  const table = await survey(app);
  await app.drag(table.at(14), table.home(14));
  await app.waitFor(".jigsaw-result");
  const boardAtRest = () => cameraAtRest(app).then(() => app.box(".jigsaw-board"));
  const whole = await boardAtRest();
  await app.drag(await middleOf(app, ".jigsaw-board"), { x: 5, y: 70 });
  expect((await boardAtRest()).x).toBeCloseTo(whole.x, 0);
  await app.keys("+");
  await expect.poll(async () => (await boardAtRest()).width).toBeGreaterThan(whole.width);
  await app.press("Fit the picture");
  await expect.poll(boardAtRest).toEqual(whole);

  const result = await app.text(".jigsaw-result h2");
  await app.clickRepeatedly(".jigsaw-result .jigsaw-leave");
  await app.onScreen("jigsaw");
  expect((await app.view("jigsaw")).underWay).toEqual([]);
  await expectAccessible(app);
  await app.click(".jigsaw-finished .jigsaw-resume");
  await expect.poll(() => app.text(".jigsaw-result h2")).toBe(result);
});

test("an offer stays at its own table, and a double click on Delete starts nothing", async () => {
  const app = await launchTable("half-done");
  await app.press("Table options");
  await app.press("Start again");
  await app.waitFor(".toast-action");
  await tableReady(app);
  await app.press("Back");
  await app.onScreen("jigsaw");
  expect(await app.count(".toast")).toBe(0);

  const before = (await app.view("jigsaw")).underWay.length;
  await app.click(".jigsaw-delete");
  await app.clickRepeatedly("dialog .danger");
  await expect.poll(() => app.count(".jigsaw-card")).toBe(before - 1);
  expect((await app.view("jigsaw")).underWay).toHaveLength(before - 1);
});

test("on a phone the tray says why it refuses a group, and a held piece stays under the finger through a turn", async () => {
  const app = await launchTable("easy");
  const wide = await survey(app);
  const aside = ({ x, y }) => ({ x, y: y + wide.zoom * wide.puzzle.grid.cellHeight * 0.5 });
  for (const id of [5, 6]) {
    await app.drag(wide.at(id), aside(wide.home(id)));
    await putDown(app);
  }
  await app.resize(PHONE);
  const table = await survey(app);
  expect(table.groupOf(5).pieces).toHaveLength(2);
  await app.drag(table.at(5), await middleOf(app, ".jigsaw-tray"));
  await expect.poll(() => app.text(".toast p")).toBe("Only single pieces can be put aside.");
  await app.click(".toast-dismiss");

  const finger = { x: 250, y: 220 };
  await touch(app, ["down", 0, await middleOf(app, ".jigsaw-place")], ["move", 0, finger]);
  // On its side, a phone's notch moves the table along.
  await app.run(() => document.documentElement.style.setProperty("--safe-left", "50px"));
  await app.resize({ width: 780, height: 360 });
  const held = await middleOf(app, ".jigsaw-hand");
  expect(Math.hypot(held.x - finger.x, held.y - finger.y)).toBeLessThan(12);
});
