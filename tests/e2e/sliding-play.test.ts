import { expect, test } from "vitest";
import { DESKTOP, Key, LARGE, PHONE } from "../support/app";
import { expectAccessible } from "../support/axe";
import { until, xdotool } from "../support/desktop";
import {
  boardOnScreen,
  inStep,
  movesReach,
  openSliding,
  shuffle,
  slide,
  tile,
} from "../support/sliding";

const inOrder = (cells) => Array.from({ length: cells }, (_, cell) => (cell + 1) % cells);
const style = (app, selector, property, pseudo = null) =>
  app.run(
    (selector, property, pseudo) =>
      getComputedStyle(document.querySelector(selector), pseudo)[property],
    selector,
    property,
    pseudo,
  );

test("tiles move by click, key and swipe, and only into the gap", async () => {
  const app = await openSliding();
  expect(await app.texts(".sizes [aria-pressed=true]")).toEqual(["Medium 4×4"]);
  expect(await app.texts(".bests td")).toEqual(Array(6).fill("—"));
  await app.click(tile(11));
  await app.click(tile(13));
  const stuck = await app.box(tile(1));
  await app.drag({ x: stuck.x + 30, y: stuck.y + 30 }, { x: stuck.x + 60, y: stuck.y + 30 });
  await app.click(tile(15));
  await movesReach(app, 1);
  expect(await inStep(app)).toMatchObject({ moves: 1, elapsed: 0 });
  expect(await app.count(".toast")).toBe(0);
  expect(await app.texts(".announcements p")).toContain("Tile 15 right");
  expect(await style(app, tile(15), "transition")).toMatch(/^translate 0.2s ease-out/);

  const colour = (number) => style(app, tile(number), "backgroundColor");
  expect(await colour(14)).not.toBe(await colour(1));

  const { x, y, width } = await app.box(tile(14));
  await app.driver
    .actions({ async: true })
    .move({ x: Math.round(x + 9), y: Math.round(y + 9) })
    .perform();
  await expect.poll(() => style(app, tile(14), "scale")).toBe("1.05");

  await app.keys(Key.ARROW_DOWN, "d");
  await movesReach(app, 3);
  await app.drag({ x: x - width / 2, y: y - 2 * width }, { x: x - width / 2, y: y - width });
  await movesReach(app, 4);
  expect((await inStep(app)).board).toEqual([1, 2, 3, 4, 5, 0, 7, 8, 9, 6, 10, 12, 13, 14, 11, 15]);

  await app.press("Undo");
  await app.press("Redo");
  await app.run((tile) => document.querySelector(tile).focus(), tile(5));
  await app.keys(Key.RETURN);
  await movesReach(app, 7);

  await app.press("Options");
  await app.click("dialog .option-row");
  await app.keys(Key.ESCAPE);
  await app.click(tile(8));
  await movesReach(app, 10);
  expect((await inStep(app)).board.slice(4, 8)).toEqual([5, 7, 8, 0]);
});

test("while tiles travel, a press moves the one that can move: in sight or bound for that cell", async () => {
  const app = await openSliding();
  await app.run(() => document.querySelector(".tiles").style.setProperty("--travel", "1e5s"));
  for (const number of [15, 11, 12]) await slide(app, number);
  // 15 is still painted in the cell that is now 11's.
  await app.click(tile(15));
  await movesReach(app, 4);
  await slide(app, 11);
  expect((await app.view("sliding")).board.slice(8)).toEqual([9, 10, 12, 15, 13, 14, 0, 11]);
});

test("the move counter bounces as it rises", async () => {
  const app = await openSliding();
  await app.run(() => {
    const counter = document.querySelector(".counter-moves dd");
    const note = () => {
      window.bounce = counter.getAnimations()[0]?.effect.getKeyframes();
    };
    new MutationObserver(note).observe(counter, { childList: true });
  });
  await app.click(tile(15));
  await movesReach(app, 1);
  expect(await app.run(() => window.bounce.map(({ scale }) => +scale))).toEqual([1, 1.25, 1]);
});

test("200 moves sent without waiting all arrive, in order", async () => {
  const app = await openSliding();
  const lap = ["Down", "Down", "Right", "Right", "Right", "Up", "Left", "Up", "Left", "Left"];
  const keys = Array(20).fill(lap).flat();
  const expected = inOrder(16);
  for (const key of keys) {
    const gap = expected.indexOf(0);
    const from = gap + { Down: -4, Up: 4, Right: -1, Left: 1 }[key];
    [expected[gap], expected[from]] = [expected[from], 0];
  }
  await xdotool("key", "--delay", 1, ...keys);
  await movesReach(app, 200);
  expect(await inStep(app)).toMatchObject({ moves: 200, board: expected });
});

test("a shuffle shows 100 single slides, and nothing is left over when it is cut short", async () => {
  const app = await openSliding();
  await app.run(() => {
    window.steps = [];
    const note = (changes) => {
      const moved = new Set(changes.map(({ target }) => target.value).filter(Boolean));
      window.steps.push(moved.size);
    };
    const changesOfPlace = { subtree: true, attributeFilter: ["style"] };
    new MutationObserver(note).observe(document.querySelector(".tiles"), changesOfPlace);
  });
  await app.press("Shuffle");
  await app.waitFor("[data-phase=playing]:not([data-show])");

  expect(await app.run(() => window.steps)).toEqual(Array(100).fill(1));
  expect(await inStep(app)).toMatchObject({ moves: 0, elapsed: 0 });

  expect(await app.run(() => document.activeElement.ariaLabel), "the focus").toContain("Board");

  const interruptions = [
    () => app.click(".tiles"),
    () => app.keys(Key.ARROW_UP),
    () => app.click(".sizes [value=hard]"),
    () => shuffle(app),
    () => app.press("Reset"),
    () => app.press("Home").then(() => app.enter("sliding")),
  ];
  for (const interrupt of interruptions) {
    await app.press("Shuffle");
    await app.waitFor("[data-show=shuffle]");
    await interrupt();
    expect(await app.count("[data-show]")).toBe(0);
    expect((await inStep(app)).moves).toBe(0);
  }
});

test("a game pauses, survives a slip, and resumes after a restart", async () => {
  const app = await openSliding("under-way");
  await app.keys("h", "h");
  await app.waitFor("[data-hint]");
  expect(await app.text(".hint")).toBe("Hint 2");
  expect(await style(app, "[data-hint]", "borderTopColor", "::before")).toBe("rgb(18, 161, 80)");
  const { board, moves, hint } = await inStep(app);
  await expectAccessible(app);

  await app.press("Reset");
  await expect.poll(() => boardOnScreen(app)).toEqual(inOrder(16));
  await app.click(".toast-action");
  await movesReach(app, moves);

  await app.press("How to play");
  await app.waitFor(".paused");
  await app.keys(Key.ESCAPE);
  await app.waitFor("[data-phase=playing]");
  await app.press("Pause");
  await app.waitFor(".paused");
  expect(await app.count(".tile")).toBe(0);
  const { elapsed } = await app.view("sliding");

  await app.restart();
  await app.enter("sliding");
  expect((await app.view("sliding")).elapsed).toBe(elapsed);
  await app.click(".resume");
  expect(await inStep(app)).toMatchObject({ board, moves, hint, hintsLeft: 2 });
  const time = await app.text(".counter-time dd");
  await until(async () => (await app.text(".counter-time dd")) !== time);

  await app.press("Options");
  await app.click("dialog .option-row:nth-child(5)");
  await app.keys(Key.ESCAPE);
  await expect.poll(() => app.texts(".counters dt")).toEqual(["Board", "Par"]);
});

test("the board and its controls are in sight without scrolling, and nothing spills", async () => {
  const app = await openSliding("picture");
  for (const size of [DESKTOP, PHONE]) {
    await app.resize(size);
    expect((await app.box(".picture-tools")).bottom).toBeLessThanOrEqual(size.height);
    expect((await app.box(".cabinet")).width).toBeLessThanOrEqual(500);
    expect((await app.box(".board-area")).width).toBeGreaterThan(Math.min(400, size.width - 40));
  }
  await app.resize(LARGE);
  expect((await app.box(".cabinet")).width).toBe(500);
  await app.press("Large board");
  expect((await app.box(".board-area")).width).toBeGreaterThan(900);
  expect((await app.box(".cabinet")).bottom).toBeLessThan(LARGE.height);

  const systemBars = 24;
  await app.run((height) => {
    for (const side of ["top", "bottom"]) {
      document.documentElement.style.setProperty(`--safe-${side}`, `${height}px`);
    }
  }, systemBars);
  for (const size of [
    { width: 780, height: 360 },
    { width: 320, height: 568 },
  ]) {
    await app.resize(size);
    for (const part of [".board-area", ".shuffle"]) {
      expect((await app.box(part)).bottom, part).toBeLessThanOrEqual(size.height - systemBars);
    }
  }
  for (const fontSize of ["100%", "200%"]) {
    const faults = await app.run((fontSize) => {
      document.documentElement.style.fontSize = fontSize;
      const isFaulty = (button) => {
        const { left, right, width, height } = button.getBoundingClientRect();
        const spills = left < 0 || right > innerWidth || button.scrollWidth > width + 1;
        return width > 0 && (spills || Math.min(width, height) < 44);
      };
      return [...document.querySelectorAll("main button")].filter(isFaulty).map((b) => b.outerHTML);
    }, fontSize);
    expect(faults).toEqual([]);
  }
});
