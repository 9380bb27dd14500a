// Trays, the overview, and hints for holes.
import { expect, test } from "vitest";
import { DESKTOP, Key, PHONE } from "../support/app";
import { expectAccessible } from "../support/axe";
import {
  cameraAtRest,
  inOpenTray,
  launchTable,
  middleOf,
  mouse,
  painted,
  putDown,
  puzzleOf,
  shifted,
  survey,
  tableReady,
  touch,
} from "../support/jigsaw";

const lastSaid = (app) => expect.poll(async () => (await app.texts(".announcements p")).at(-1));
const inTray = (app, tray) =>
  expect.poll(async () =>
    (await puzzleOf(app)).loose.filter((group) => group[2] === tray).flatMap((group) => group[3]),
  );

test("pieces go into trays by a drag, a digit and a tap, and a named tray outlasts a restart", async () => {
  const app = await launchTable("hundred");
  await app.press("Trays");
  await app.drag((await survey(app)).at(3), await middleOf(app, ".jigsaw-tray"));
  await inTray(app, 1).toEqual([3]);
  await mouse(app)
    .to((await survey(app)).at(20))
    .perform();
  await app.keys("2");
  await inTray(app, 2).toEqual([20]);
  await app.drag((await survey(app)).at(41));
  await app.click('.jigsaw-tab[data-tray="2"]');
  await inTray(app, 2).toEqual([20, 41]);
  await app.drag(await middleOf(app, ".jigsaw-place"), await middleOf(app, '[data-tray="2"]'));
  await inTray(app, 2).toEqual([20, 41, 3]);

  await app.click('.jigsaw-tab[data-tray="2"]');
  await app.press("Rename");
  await app.keys("<b>Sky 1", Key.RETURN);
  await expect
    .poll(() => app.texts(".jigsaw-tab span"))
    .toEqual(["Tray 1", "<b>Sky 1", "New tray"]);
  await expectAccessible(app);

  await app.restart();
  await app.go("jigsaw/table");
  await tableReady(app);
  await app.press("<b>Sky 1, 3 pieces");
  await app.press("Remove");
  await inTray(app, "waiting").toHaveLength(99);
  await app.press("Undo");
  await inTray(app, 2).toEqual([20, 41, 3]);
});

test("one press sorts the pieces, a tray keeps its gaps in play, and it tips out beside the board", async () => {
  const app = await launchTable("hundred");
  await app.keys("t");
  await app.press("Sort");
  await app.waitFor('.jigsaw-tab[data-sort="edges"][aria-pressed="true"]');
  expect(await app.text('[data-sort="edges"] small')).toBe("36");
  await inTray(app, "waiting").toEqual([]);

  const [first, ...rest] = await inOpenTray(app);
  await app.drag(first, (await survey(app)).home(first.piece));
  await expect.poll(async () => (await puzzleOf(app)).placed).toEqual([first.piece]);
  await expect.poll(() => inOpenTray(app)).toEqual(rest);

  await app.press("By shape");
  const [{ shapes }] = (await app.act("jigsaw", { kind: "cut" })).events;
  const tabs = async () => (await inOpenTray(app)).map(({ piece }) => shapes[piece].tabs);
  await expect.poll(tabs).toSatisfy((counts) => `${counts}` === `${counts.toSorted()}`);

  await app.press("Tip out");
  await inTray(app, "moved").toHaveLength(35);
  const { puzzle, at, board } = await survey(app);
  const stage = await app.box(".jigsaw-stage");
  for (const { x, y } of puzzle.loose.filter((it) => it[2] === "moved").map((it) => at(it[3][0]))) {
    expect(x > board.right || y > board.bottom || y < board.y).toBe(true);
    expect(x < stage.right && y > stage.y && y < stage.bottom).toBe(true);
  }
});

test("by keyboard, each digit sorts a piece and goes on to the next, and a hole brings up its piece", async () => {
  const app = await launchTable("hundred", { settings: { motion: "reduced" } });
  await app.keys(Key.ARROW_RIGHT, "1");
  await inTray(app, 1).toHaveLength(1);
  await app.keys("1", "2");
  await inTray(app, 2).toHaveLength(1);
  await inTray(app, 1).toHaveLength(2);

  await app.keys("f", Key.ARROW_DOWN, Key.ARROW_RIGHT);
  await lastSaid(app).toBe("Over row 2, column 2, empty.");
  await app.keys(Key.RETURN);
  await expect.poll(() => app.count(".jigsaw-place")).toBe(12);
  const order = await inOpenTray(app);
  const steps = order.findIndex(({ piece }) => piece === 12);
  await app.keys(...Array(steps).fill(Key.ARROW_RIGHT), Key.RETURN, Key.RETURN);
  await expect.poll(() => puzzleOf(app)).toMatchObject({ placed: [12], hints: 1 });
  await expect.poll(() => app.count('[data-tray="shortlist"]')).toBe(0);
});

test("a large puzzle opens close on a phone, with an overview, and its grid keeps its place when it turns", async () => {
  const app = await launchTable("five-hundred", { size: PHONE });
  const close = await survey(app);
  expect(close.zoom * 1000).toBeGreaterThanOrEqual(44);
  await app.waitFor(".jigsaw-overview");
  const map = await app.box(".jigsaw-overview");
  await app.drag({ x: map.right - 8, y: map.bottom - 8 });
  const [corner, middle] = [(await survey(app)).home(493), await middleOf(app, ".jigsaw-stage")];
  expect(Math.hypot(corner.x - middle.x, corner.y - middle.y)).toBeLessThan(100);

  await app.keys("z");
  expect((await survey(app)).board.width).toBeLessThan(PHONE.width);
  await expect.poll(() => app.count(".jigsaw-overview")).toBe(0);
  const [piece] = await inOpenTray(app);
  await touch(app, ["down", 0, piece], ["move", 0, shifted(piece, 0, -150)]);
  expect((await app.box(".jigsaw-hand")).width, "as large as a fingertip").toBeGreaterThan(60);
  await touch(app, ["cancel", 0, piece]);
  await putDown(app);
  await app.keys("z");
  expect((await survey(app)).zoom).toBeCloseTo(close.zoom, 3);

  await app.press("Trays");
  await expect
    .poll(async () => new Set((await inOpenTray(app)).map(({ y }) => y)).size)
    .toBeGreaterThan(1);
  await expectAccessible(app);
  await app.run(() => document.querySelector(".jigsaw-tray").scrollTo(4000, 0));
  await app.frames(3);
  const before = (await inOpenTray(app)).map(({ piece }) => piece);
  await app.resize({ width: 780, height: 360 });
  await cameraAtRest(app);
  expect((await inOpenTray(app)).some(({ piece }) => before.includes(piece))).toBe(true);
});

test("the board can show outlines, and the clock can be hidden and stops after an idle minute", async () => {
  const app = await launchTable("easy");
  const { board, at, home } = await survey(app);
  const shades = async () =>
    new Set(await painted(app, { ...home(5), width: board.width / 4, height: 1 })).size;
  const bare = await shades();
  await app.press("Table options");
  for (const label of ["Piece outlines", "Clock"]) {
    await app.run((label) => {
      const rows = [...document.querySelectorAll("dialog .option-row")];
      rows.find((row) => row.textContent.startsWith(label)).click();
    }, label);
  }
  await expect.poll(shades).toBeGreaterThan(bare);
  await expect.poll(() => app.count(".jigsaw-clock")).toBe(0);

  // The page's minute passes when the test says so.
  await app.run(() => {
    const { setTimeout: wait } = window;
    window.setTimeout = (run, millis) => {
      if (millis === 60_000) window.passMinute = run;
      return wait(run, millis);
    };
  });
  await app.keys(Key.ESCAPE);
  const runs = async () => {
    const { elapsed } = await puzzleOf(app);
    await app.frames(3);
    return (await puzzleOf(app)).elapsed > elapsed;
  };
  await expect.poll(runs).toBe(true);
  await app.run(() => window.passMinute());
  await expect.poll(runs).toBe(false);
  await app.drag(at(5), home(5));
  await expect.poll(async () => (await puzzleOf(app)).placed).toEqual([5]);
  expect(await runs()).toBe(true);
});

test.each([
  ["a phone", PHONE],
  ["a desktop", DESKTOP],
])("on %s, the pieces for a hole go away with its mark", async (_, size) => {
  const app = await launchTable("easy", { size });
  const [stage, tray] = [await app.box(".jigsaw-stage"), await inOpenTray(app)];
  await app.drag((await survey(app)).home(5));
  await app.press("Find its piece");
  await expect
    .poll(() => app.run(() => !!document.querySelector('[data-tray="shortlist"]')))
    .toBe(true);
  await app.keys(Key.ESCAPE);
  await expect.poll(() => inOpenTray(app)).toEqual(tray);
  expect(await app.box(".jigsaw-stage")).toEqual(stage);
});

test("a digit keeps its tray, keys collect pieces, and a double click removes one tray", async () => {
  const app = await launchTable("hundred", { settings: { motion: "reduced" } });
  await app.keys(Key.ARROW_RIGHT, "5", "5", "c", Key.ARROW_RIGHT, "c", Key.ARROW_RIGHT, "2");
  await inTray(app, 2).toHaveLength(3);
  await inTray(app, 5).toHaveLength(2);
  await app.clickRepeatedly(".jigsaw-remove");
  await expect.poll(() => app.texts(".jigsaw-tab span")).toEqual(["Tray 2", "New tray"]);
});

test("a sorted puzzle that is left with its trays pulled up comes back as close, and with pieces in its strip", async () => {
  const app = await launchTable("five-hundred", { size: PHONE });
  const { zoom } = await survey(app);
  await app.press("Trays");
  await app.press("Sort");
  await inTray(app, "waiting").toEqual([]);
  await app.go("jigsaw");
  await app.go("jigsaw/table");
  await tableReady(app);
  expect((await survey(app)).zoom).toBeCloseTo(zoom, 3);
  expect(await inOpenTray(app)).not.toEqual([]);
});
