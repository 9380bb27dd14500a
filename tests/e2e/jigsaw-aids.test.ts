// The box lid, collecting pieces, and keeping the player's place.
import { expect, test } from "vitest";
import { Key, launch, PHONE } from "../support/app";
import { expectAccessible } from "../support/axe";
import {
  launchTable,
  middleOf,
  putDown,
  puzzleOf,
  shifted,
  survey,
  tableReady,
} from "../support/jigsaw";

async function dragBy(app, selector, across, down) {
  const from = await middleOf(app, selector);
  await app.drag(from, shifted(from, across / 2, down / 2), shifted(from, across, down));
}

test("the box lid moves, grows and zooms beside play, and is there after a restart", async () => {
  const app = await launchTable("hundred");
  const lid = () => app.box(".jigsaw-lid");
  await app.press("Box lid");
  await app.waitFor(".jigsaw-lid");
  await expectAccessible(app);
  const first = await lid();
  await dragBy(app, ".jigsaw-lid-move", -200, 100);
  await dragBy(app, ".jigsaw-lid-resize", 80, 0);
  const moved = await lid();
  for (const [name, change] of Object.entries({ x: -200, y: 100, width: 80 })) {
    expect(Math.abs(moved[name] - first[name] - change), name).toBeLessThan(3);
  }

  const [table, picture] = [await survey(app), await app.box(".jigsaw-lid-view div")];
  await app.click(".jigsaw-lid-view");
  await app.keys("+");
  expect((await app.box(".jigsaw-lid-view div")).width / picture.width).toBeCloseTo(1.5, 1);
  expect((await survey(app)).zoom).toBe(table.zoom);

  await app.restart();
  await app.go("jigsaw/table");
  await tableReady(app);
  expect(await lid()).toEqual(moved);
  await app.resize(PHONE);
  expect((await lid()).bottom).toBeLessThanOrEqual((await app.box(".jigsaw-stage")).y);
  await app.keys("p", "l");
  await expect.poll(() => app.count(".jigsaw-lid")).toBe(0);
});

test("scattered pieces are collected by clicks, gathered, and moved by one drag", async () => {
  const app = await launchTable("hundred");
  const pieces = [3, 20, 41, 77];
  const table = await survey(app);
  for (const piece of [...pieces, 50, 50]) {
    const { x, y } = table.at(piece);
    const there = { x: Math.round(x), y: Math.round(y), duration: 0 };
    const click = () =>
      app.driver.actions().keyDown(Key.CONTROL).move(there).click().keyUp(Key.CONTROL);
    await app.deliberately(() => click().perform());
  }
  await app.press("Gather");
  const byHand = async () => (await puzzleOf(app)).loose.filter(([, , spot]) => spot === "moved");
  await expect
    .poll(async () => (await byHand()).flatMap((group) => group[3]).sort((a, b) => a - b))
    .toEqual(pieces);

  const gathered = await survey(app);
  await app.drag(gathered.at(3), gathered.home(60));
  await putDown(app);
  const after = await survey(app);
  for (const { x, y } of pieces.map(after.at)) {
    expect(Math.hypot(x - after.home(60).x, y - after.home(60).y)).toBeLessThan(2500 * after.zoom);
  }
});

test("pieces that are parked beside the board do not shrink it when the phone turns", async () => {
  const app = await launchTable("easy", { size: { width: 780, height: 360 } });
  const stage = await app.box(".jigsaw-stage");
  for (const x of [30, stage.width - 30]) {
    const from = await middleOf(app, ".jigsaw-place");
    await app.drag(from, shifted(from, -60, 0), { x, y: stage.y + stage.height / 2 });
    await putDown(app);
  }
  await app.resize({ width: 360, height: 780 });
  expect((await survey(app)).board.width).toBeGreaterThan(300);
});

test("deleting a puzzle keeps the row of puzzles where it was", async () => {
  const app = await launch({ size: PHONE });
  await app.act("jigsaw", { kind: "playDaily" });
  for (let puzzle = 0; puzzle < 6; puzzle++) {
    for (const kind of ["startAgain", "hint"]) await app.act("jigsaw", { kind });
  }
  await app.go("jigsaw");
  await app.click(".jigsaw-under-way li:nth-child(5) .jigsaw-delete");
  await app.press("Delete");
  await expect.poll(() => app.count(".jigsaw-under-way li")).toBe(5);
  expect((await app.box(".jigsaw-under-way li")).right).toBeLessThan(0);
});
