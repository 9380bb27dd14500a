import { describe, expect, test } from "vitest";
import { prepared } from "../support/data";
import { middleOf, puzzleOf, shifted, survey, tableReady } from "../support/jigsaw";
import { inStep, tile } from "../support/sliding";
import { DEVICES, launchTouch, turned } from "../support/touch";
import { ready } from "../support/war";

const scrolled = (app) =>
  app.run(() => [scrollX, scrollY, document.querySelector("main").scrollTop, visualViewport.scale]);

const saves = () => ({
  sliding: prepared("sliding", "under-way"),
  jigsaw: prepared("jigsaw", "easy"),
  war: prepared("war", "win"),
});

async function playSliding(app, turn) {
  await app.enter("sliding");
  let view = await inStep(app);
  const moved = async () => {
    await expect.poll(async () => (await app.view("sliding")).moves).toBe(view.moves + 1);
    view = await inStep(app);
  };
  await app.drag(await middleOf(app, tile(view.movable[0])));
  await moved();
  for (const [across, down] of [
    [0, 1],
    [1, 0],
  ]) {
    const gap = view.board.indexOf(0);
    const way = (down ? gap < 4 : gap % 4 === 0) ? -60 : 60;
    const middle = await middleOf(app, ".tiles");
    await app.drag(middle, shifted(middle, across * way, down * way));
    await moved();
    expect(view.board.indexOf(0)).toBe(gap - Math.sign(way) * (across + down * 4));
    expect(await scrolled(app)).toEqual([0, 0, 0, 1]);
    await turn();
    expect((await inStep(app)).board).toEqual(view.board);
  }
  await app.back();
  await app.onScreen("");
}

/** Drags a loose piece to its place, out of the tray if the table has one. */
async function placeAPiece(app) {
  const table = await survey(app);
  const { placed, loose } = table.puzzle;
  const inTray = await app.run(() =>
    [...document.querySelectorAll(".jigsaw-place")].flatMap((place) => {
      const { x, y, width, height, right, bottom } = place.getBoundingClientRect();
      const whole = width > 0 && x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight;
      const at = { x: x + width / 2, y: y + height / 2 };
      const onTop = whole && place.contains(document.elementFromPoint(at.x, at.y));
      return onTop ? [{ piece: Number(place.dataset.piece), at }] : [];
    }),
  );
  const onTable = loose.at(-1)[3][0];
  const { piece, at } = inTray[0] ?? { piece: onTable, at: table.at(onTable) };
  const { width, height } = await app.box(".jigsaw-tray");
  const out = inTray[0] ? [width > height ? shifted(at, 0, -70) : shifted(at, -70, 0)] : [];
  await app.drag(at, ...out, table.home(piece));
  await expect.poll(async () => (await puzzleOf(app)).placed.length).toBe(placed.length + 1);
  expect(await scrolled(app)).toEqual([0, 0, 0, 1]);
}

async function playJigsaw(app, turn) {
  await app.go("jigsaw/table");
  await tableReady(app);
  for (let turns = 0; turns < 2; turns++) {
    await placeAPiece(app);
    await placeAPiece(app);
    await turn();
  }
  const before = await survey(app);
  const middle = await middleOf(app, ".jigsaw-stage");
  await app.touch(
    ...[-1, 1].map((side) => [60, 84].map((reach) => shifted(middle, side * reach, 0))),
  );
  const after = await survey(app);
  expect(after.zoom / before.zoom).toBeCloseTo(1.4, 1);
  expect(after.puzzle.loose).toEqual(before.puzzle.loose);
  expect(await scrolled(app)).toEqual([0, 0, 0, 1]);
  for (const route of ["jigsaw", ""]) {
    await app.back();
    await app.onScreen(route);
  }
}

async function playWar(app, turn) {
  await app.enter("war");
  const rounds = async () => (await app.view("war")).play.tally.rounds;
  for (let turns = 0; turns < 2; turns++) {
    await ready(app);
    const before = await rounds();
    const narrow = await app.run(() => innerWidth < 768);
    await app.drag(await middleOf(app, narrow ? ".war-zone" : ".war-draw"));
    await expect.poll(rounds).toBe(before + 1);
    await turn();
    await ready(app);
    const { player } = (await app.view("war")).play.counts;
    expect(await app.text('.war-seat[data-side="player"] strong')).toBe(`${player}`);
  }
  await app.press("How to play");
  await app.back();
  await expect.poll(() => app.count("dialog")).toBe(0);
  await app.back();
  await app.onScreen("war");
}

describe.each(Object.entries(DEVICES))("on a %s", (_, device) => {
  test("every game plays by touch, upright and on its side, turning in mid-game", async () => {
    const app = await launchTouch(device, { saves: saves() });
    let held = device;
    const turn = () => {
      held = turned(held);
      return app.resize(held);
    };
    for (const play of [playSliding, playJigsaw, playWar]) await play(app, turn);
  });
});

test("a swipe along the tray scrolls it and moves no piece", async () => {
  const app = await launchTouch(DEVICES.phone, {
    saves: { jigsaw: prepared("jigsaw", "hundred") },
  });
  await app.go("jigsaw/table");
  await tableReady(app);
  const { loose } = await puzzleOf(app);
  const middle = await middleOf(app, ".jigsaw-tray");
  await app.drag(shifted(middle, 120, 0), middle, shifted(middle, -120, 0));
  await expect
    .poll(() => app.run(() => document.querySelector(".jigsaw-tray").scrollLeft))
    .toBeGreaterThan(100);
  expect((await puzzleOf(app)).loose).toEqual(loose);
});

test("a finger that leaves the tray at 40° takes its piece along", async () => {
  const app = await launchTouch(DEVICES.phone, { saves: { jigsaw: prepared("jigsaw", "easy") } });
  await app.go("jigsaw/table");
  await tableReady(app);
  const from = await middleOf(app, ".jigsaw-place:nth-child(4)");
  await app.drag(
    from,
    shifted(from, -60, -50),
    shifted(from, -120, -100),
    shifted(from, -120, -200),
  );
  const waiting = async () =>
    (await puzzleOf(app)).loose.filter((group) => group[2] === "waiting").length;
  await expect.poll(waiting).toBe(15);
});

test("Back lets go of a tapped piece before it leaves the table", async () => {
  const app = await launchTouch(DEVICES.phone, { saves: { jigsaw: prepared("jigsaw", "easy") } });
  await app.go("jigsaw/table");
  await tableReady(app);
  const said = async () => (await app.texts(".announcements p")).at(-1);
  await app.drag(await middleOf(app, ".jigsaw-place"));
  await expect.poll(said).toContain("Tap a place");
  await app.back();
  await expect.poll(said).toBe("Nothing is selected.");
  await app.back();
  await app.onScreen("jigsaw");
});
