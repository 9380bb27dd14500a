// What players of other jigsaws complain of. Overlapping tabs are ruled out by the engine's tests.
import { expect, test } from "vitest";
import { DESKTOP, Key, launch, PHONE } from "../support/app";
import { prepared } from "../support/data";
import {
  cameraAtRest,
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

const placed = (app) => expect.poll(async () => (await puzzleOf(app)).placed);
const lastSaid = (app) => expect.poll(async () => (await app.texts(".announcements p")).at(-1));
const around = ({ x, y }, half) => ({
  x: x - half,
  y: y - half,
  width: 2 * half,
  height: 2 * half,
});
const difference = (a, b) =>
  a.reduce((most, value, i) => Math.max(most, Math.abs(value - b[i])), 0);
const setTheme = (app, theme) =>
  app.run((theme) => document.documentElement.setAttribute("data-theme", theme), theme);

test("a group dragged past the corner of the table is still in reach, also after every resize", async () => {
  const app = await launchTable("half-done");
  await app.drag((await survey(app)).at(28), { x: DESKTOP.width - 1, y: 1 });
  await expect.poll(async () => (await puzzleOf(app)).loose[0][0][0]).toBeGreaterThan(0);
  await app.press("Tidy");
  await lastSaid(app).toBe("The loose pieces are tidied.");

  for (const size of [PHONE, { width: 640, height: 360 }, DESKTOP]) {
    await app.resize(size);
    await app.keys("0");
    const table = await survey(app);
    const stage = await app.box(".jigsaw-stage");
    for (const { x, y } of [28, 29, 35].map(table.at)) {
      expect(x > 0 && x < stage.width && y > stage.y && y < stage.y + stage.height).toBe(true);
    }
    await app.drag(table.at(28), table.home(28));
    await placed(app).toEqual(expect.arrayContaining([28, 29, 35]));
    await putDown(app);
    await app.press("Undo");
    await placed(app).not.toContain(28);
    await lastSaid(app).toBe("Undone.");
  }
});

test("a wrong piece does not stick, to the board or to another piece", async () => {
  const app = await launchTable("easy");
  const table = await survey(app);
  await mouse(app).drag(table.at(5), table.home(9)).drag(table.at(7), table.home(10)).perform();
  await putDown(app);
  await app.drag(table.home(10), table.home(7));
  await placed(app).toEqual([7]);
  expect((await survey(app)).groupOf(5).pieces).toEqual([5]);
});

test.each([1, 2])(
  "no table shows between joined pieces at any zoom, at pixel ratio %i",
  async (ratio) => {
    const environment = { GDK_SCALE: `${ratio}` };
    const app = await launchTable("one-left", { environment, settings: { motion: "reduced" } });
    expect(await app.run(() => devicePixelRatio)).toBe(ratio);
    // Four placed pieces meet in the middle of the board. If the table showed through between them,
    // they would look different on a light table and a dark one.
    const { home } = await survey(app);
    const middle = await middleOf(app, ".jigsaw-stage");
    await app.drag(
      home(19),
      shifted(middle, (home(19).x - home(26).x) / 2, (home(19).y - home(26).y) / 2),
    );
    for (const key of ["-", "+", "+", "+"]) {
      await app.keys(key);
      await cameraAtRest(app);
      const leak = async () => {
        await setTheme(app, "dark");
        const dark = await painted(app, around(middle, 18));
        await setTheme(app, "light");
        return difference(dark, await painted(app, around(middle, 18)));
      };
      await expect.poll(leak).toBeLessThanOrEqual(4);
    }
  },
);

test("the last piece lies over the placed ones, outlined, and can be picked up", async () => {
  const app = await launchTable("one-left");
  const table = await survey(app);
  const whites = async (centre) => {
    const pixels = await painted(app, around(centre, 800 * table.zoom));
    return pixels.filter((_, i) => i % 4 === 0 && Math.min(...pixels.slice(i, i + 3)) > 250).length;
  };
  const outlined = await whites(table.at(14));
  await app.drag(table.at(14), table.home(14));
  await placed(app).toHaveLength(36);
  expect(outlined, "white pixels round the piece").toBeGreaterThan(3500 * table.zoom);
});

test("a pinch that starts on a piece moves no piece, and the page has nowhere to scroll", async () => {
  const app = await launchTable("half-done", { size: PHONE });
  const table = await survey(app);
  const [one, other] = [table.at(28), shifted(table.at(28), -80, 0)];
  await touch(
    app,
    ["down", 0, one],
    ["move", 0, shifted(one, 20, 0)],
    ["down", 1, other],
    ["move", 1, shifted(other, -100, 0)],
    ["up", 1, shifted(other, -100, 0)],
    ["move", 0, shifted(one, 20, 40)],
    ["up", 0, shifted(one, 20, 40)],
  );
  const after = await survey(app);
  expect(after.zoom / table.zoom).toBeCloseTo(2, 1);
  expect(after.puzzle.loose).toEqual(table.puzzle.loose);

  const page = await app.run(() => ({
    gestures: [".jigsaw-stage", ".jigsaw-tray"].map(
      (part) => getComputedStyle(document.querySelector(part)).touchAction,
    ),
    overflows: [document.documentElement, document.querySelector("main")].map(
      (part) => part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth,
    ),
  }));
  expect(page).toEqual({ gestures: ["none", "pan-x"], overflows: [false, false] });
});

test("losing the focus in mid-drag puts the piece back, and play goes on", async () => {
  const app = await launchTable("easy");
  const table = await survey(app);
  await touch(app, ["down", 0, table.at(3)], ["move", 0, table.home(3)]);
  await app.waitFor(".jigsaw-hand");
  await app.run(() => dispatchEvent(new Event("blur")));
  await expect.poll(() => app.count(".jigsaw-hand")).toBe(0);
  expect((await puzzleOf(app)).loose).toEqual(table.puzzle.loose);
  await app.drag(table.at(3), table.home(3));
  await placed(app).toEqual([3]);
});

test("canvases that were lost are painted again", async () => {
  const app = await launchTable("half-done");
  const area = around((await survey(app)).home(7), 30);
  const before = await painted(app, area);
  await app.run(() => {
    const canvas = document.querySelector(".jigsaw-detail");
    canvas.getContext("2d").clearRect(0, 0, canvas.width, canvas.height);
    canvas.dispatchEvent(new Event("contextrestored"));
  });
  await expect.poll(async () => difference(before, await painted(app, area))).toBeLessThan(3);
});

test("a hint points from its piece to its place, and the arrows work after closing the help", async () => {
  const app = await launchTable("half-done");
  await app.press("How to play");
  await app.waitFor("dialog");
  await app.keys(Key.ESCAPE);
  await tableReady(app);
  await app.keys(Key.ARROW_RIGHT, "h");
  await app.waitFor(".jigsaw-hint-arrow");

  const { puzzle, at, home } = await survey(app);
  const { from, angle } = await app.run(() => {
    const { style, parentElement } = document.querySelector(".jigsaw-hint-arrow");
    const [x, y] = style.translate.split(" ").map(Number.parseFloat);
    const { left, top } = parentElement.getBoundingClientRect();
    return { from: { x: left + x, y: top + y }, angle: Number.parseFloat(style.rotate) };
  });
  const isRinged = (id) => Math.hypot(at(id).x - from.x, at(id).y - from.y) < 2;
  const place = home(puzzle.loose.flatMap((group) => group[3]).find(isRinged));
  expect(Math.atan2(place.y - from.y, place.x - from.x)).toBeCloseTo(angle, 1);
  await app.keys(Key.ESCAPE);
  await expect.poll(() => app.count(".jigsaw-hint-arrow")).toBe(0);
});

test("the offer of a puzzle that was set aside does not follow the player out of the jigsaw", async () => {
  const app = await launchTable("half-done");
  await app.click(".jigsaw-more");
  await app.click("dialog .jigsaw-again");
  await app.waitFor(".toast-action");
  await app.go("");
  expect(await app.count(".toast")).toBe(0);
});

test("help that is opened while the pieces are cut starts the puzzle when it closes", async () => {
  const app = await launch({ saves: { jigsaw: prepared("jigsaw", "easy") } });
  await app.run(() => {
    const watcher = new MutationObserver(() => {
      const loading = document.querySelector('.jigsaw-table[data-state="loading"]');
      if (!loading) return;
      watcher.disconnect();
      loading.parentElement.querySelector(".bar-help").click();
    });
    watcher.observe(document.body, { subtree: true, childList: true });
  });
  await app.go("jigsaw/table");
  await app.waitFor('.jigsaw-table[data-state="paused"]');
  await app.press("Close");
  await tableReady(app);
  expect((await puzzleOf(app)).clockRuns).toBe(true);
});
