// Handling the pieces, and the aids.
import { Button } from "selenium-webdriver";
import { expect, test } from "vitest";
import { Key, PHONE } from "../support/app";
import { expectAccessible } from "../support/axe";
import {
  launchTable,
  middleOf,
  mouse,
  painted,
  puzzleOf,
  shifted,
  survey,
  touch,
} from "../support/jigsaw";

const placed = (app) => expect.poll(async () => (await puzzleOf(app)).placed);

test("the preview shows only while it is held, and a pause hides the pieces and stops the clock", async () => {
  const app = await launchTable("half-done");
  const opacity = () =>
    app.run(() => getComputedStyle(document.querySelector(".jigsaw-preview")).opacity);
  await mouse(app)
    .to(await middleOf(app, ".jigsaw-peek"))
    .down()
    .perform();
  await expect.poll(opacity).toBe("1");
  await mouse(app).to({ x: 5, y: 300 }).up().perform();
  await expect.poll(opacity).toBe("0");
  await expectAccessible(app);

  await app.click(".jigsaw-pause");
  await app.waitFor(".jigsaw-paused");
  const { elapsed } = await puzzleOf(app);
  await expectAccessible(app);
  expect((await puzzleOf(app)).elapsed).toBe(elapsed);
  await app.press("Resume");
  await expect.poll(async () => (await puzzleOf(app)).elapsed).toBeGreaterThan(elapsed);
  await app.press("Table options");
  await expectAccessible(app);
});

test("a tap on a piece and one on its place moves it, and undo takes it back", async () => {
  const app = await launchTable("easy");
  const table = await survey(app);
  await app.drag(table.at(6));
  await app.drag({ x: table.home(6).x + 400 * table.zoom, y: table.home(6).y - 300 * table.zoom });
  await placed(app).toEqual([6]);
  await app.press("Undo");
  await placed(app).toEqual([]);
  expect((await survey(app)).at(6)).toEqual(table.at(6));
});

test("a tap, R and a right click each turn a piece by a quarter", async () => {
  const app = await launchTable("turned");
  const table = await survey(app);
  const turns = async () => ((await survey(app)).groupOf(5).turn - table.groupOf(5).turn) & 3;
  await app.drag(table.at(5));
  await expect.poll(turns).toBe(1);
  await app.keys("r");
  await expect.poll(turns).toBe(2);
  // Last, because WebKit's driver never lets go of the right button.
  await mouse(app).down(Button.RIGHT).perform();
  await expect.poll(turns).toBe(3);
});

test("a rubber band moves several pieces, and the aids hide and tidy them", async () => {
  const app = await launchTable("easy");
  const table = await survey(app);
  const pieces = [...Array(16).keys()];
  const left = pieces.filter((id) => table.at(id).x < table.board.x);
  const stage = await app.box(".jigsaw-stage");
  await app.press("Select several");
  await app.drag({ x: table.board.x, y: stage.y + 2 }, { x: 1, y: stage.y + stage.height - 2 });
  await app.drag(table.at(left[0]), shifted(table.at(left[0]), 25, 0));
  const moved = async () => {
    const now = await survey(app);
    return pieces.filter((id) => Math.abs(now.at(id).x - table.at(id).x - 25) < 1);
  };
  await expect.poll(moved).toEqual(left);

  await app.press("Table options");
  await app.press("Sort by colour");
  await app.waitFor(".toast-action");
  expect(await moved(), "what was moved by hand is spared").toEqual(expect.arrayContaining(left));
  await app.press("Tidy all");
  const spots = async () => new Set((await puzzleOf(app)).loose.map((group) => group[2]));
  await expect.poll(spots).toEqual(new Set(["waiting"]));
  await app.press("Edges");
  await app.waitFor('.jigsaw-edges[aria-pressed="true"]');
  await app.keys(Key.ARROW_RIGHT);
  await expect.poll(async () => (await app.texts(".announcements p")).at(-1)).toMatch(/^1 of 12\./);
});

test("the wheel zooms about the pointer, the felt pans, and fit undoes both", async () => {
  const app = await launchTable("hundred");
  const table = await survey(app);
  const about = table.home(0);
  await app.run(({ x, y }) => {
    const wheel = new WheelEvent("wheel", { clientX: x, clientY: y, deltaY: -120, bubbles: true });
    document.elementFromPoint(x, y).dispatchEvent(wheel);
  }, about);
  const zoomed = await survey(app);
  expect(zoomed.zoom).toBeGreaterThan(table.zoom * 1.2);
  expect(Math.hypot(zoomed.home(0).x - about.x, zoomed.home(0).y - about.y)).toBeLessThan(1);
  await app.drag(about, shifted(about, 60, 30));
  expect((await survey(app)).board.x).toBeCloseTo(zoomed.board.x + 60, 0);
  await app.keys("0");
  await expect.poll(() => app.box(".jigsaw-board")).toEqual(table.board);
});

test("a pinch on a Mac's trackpad zooms by as much as the fingers part", async () => {
  const app = await launchTable("hundred");
  const table = await survey(app);
  await app.run(({ x, y }) => {
    for (const [type, scale] of [
      ["gesturestart", 1],
      ["gesturechange", 1.2],
      ["gesturechange", 1.5],
    ]) {
      const gesture = new MouseEvent(type, { clientX: x, clientY: y, bubbles: true });
      document.elementFromPoint(x, y).dispatchEvent(Object.assign(gesture, { scale }));
    }
  }, table.home(0));
  expect((await survey(app)).zoom / table.zoom).toBeCloseTo(1.5, 1);
});

test("on a phone, pieces are lifted from a tray that scrolls, and can be put back", async () => {
  const app = await launchTable("hundred", { size: PHONE });
  const { board, home } = await survey(app);
  expect(board.width).toBeGreaterThan(PHONE.width * 0.9);
  expect((await app.box(".jigsaw-place canvas")).width).toBeGreaterThanOrEqual(44);
  await expectAccessible(app);
  const first = () =>
    app.run(() => Number(document.elementFromPoint(40, innerHeight - 96).dataset.piece));
  const inTray = { x: 40, y: PHONE.height - 96 };
  const swipe = (from, to) =>
    touch(
      app,
      ["down", 0, from],
      ["move", 0, { ...from, y: to.y }],
      ["move", 0, to],
      ["up", 0, to],
    );

  const fits = await first();
  await swipe(inTray, home(fits));
  await placed(app).toEqual([fits]);
  await expect.poll(first).not.toBe(fits);

  const stray = await first();
  const aside = { x: 180, y: board.y - 30 };
  await swipe(inTray, aside);
  await expect.poll(first).not.toBe(stray);
  await swipe(shifted(aside, 0, 18), inTray);
  await expect.poll(first).toBe(stray);

  await touch(app, ["down", 0, inTray], ["move", 0, shifted(inTray, 60, -9)]);
  expect(await app.count(".jigsaw-hand"), "a sideways swipe is a scroll").toBe(0);
  await touch(app, ["cancel", 0, inTray]);
  await app.run(() => document.querySelector(".jigsaw-tray").scrollTo(3000, 0));
  await expect.poll(first).toSatisfy((piece) => piece >= 0 && piece !== stray);
  expect(await app.count(".jigsaw-place")).toBeLessThan(16);
});

test("a repeated hint counts once, a stray tap moves nothing, and the table's look can change", async () => {
  const app = await launchTable("easy");
  const table = await survey(app);
  await app.keys("h", "h", "h");
  await expect.poll(async () => (await puzzleOf(app)).hints).toBe(1);
  await app.drag({ x: table.home(1).x, y: table.board.y + table.board.height + 4 });
  const board = async () =>
    new Set(await painted(app, { ...table.home(10), width: 30, height: 30 }));
  const bare = await board();
  await app.press("Table options");
  await app.press("Green");
  await expect.poll(board).not.toEqual(bare);
  await app.click("dialog .switch");
  await expect.poll(async () => (await board()).size).toBeGreaterThan(bare.size + 5);
  expect(await puzzleOf(app)).toMatchObject({ hints: 1, loose: table.puzzle.loose });
});

test("Escape puts a held piece down before it leaves the table", async () => {
  const app = await launchTable("easy");
  const { loose } = await puzzleOf(app);
  await app.keys(Key.ARROW_RIGHT, Key.RETURN, Key.ARROW_DOWN);
  await app.waitFor(".jigsaw-hand");
  await app.keys(Key.ESCAPE);
  await expect.poll(() => app.count(".jigsaw-hand")).toBe(0);
  expect((await puzzleOf(app)).loose).toEqual(loose);
  await app.keys(Key.ESCAPE);
  await app.keys(Key.ESCAPE);
  await app.onScreen("jigsaw");
});
