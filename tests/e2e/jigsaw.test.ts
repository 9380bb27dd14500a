// Whole puzzles, from the gallery to the confetti.
import { expect, test } from "vitest";
import { Key, launch } from "../support/app";
import { expectAccessible } from "../support/axe";
import { prepared } from "../support/data";
import {
  launchTable,
  mouse,
  painted,
  putDown,
  puzzleOf,
  survey,
  tableReady,
} from "../support/jigsaw";
import { pickFile } from "../support/picker";

const upTo = (count) => [...Array(count).keys()];
const placed = (app) => expect.poll(() => app.text(".jigsaw-count"));

async function dragHome(app, pieces) {
  const table = await survey(app);
  const hand = mouse(app);
  for (const piece of pieces) hand.drag(table.at(piece), table.home(piece));
  await hand.perform();
}

test("a hundred pieces are finished by dragging, with joins off the board and a restart", async () => {
  // A known shuffle, in which the pieces that are joined below have room in the window.
  const app = await launchTable("hundred");
  await dragHome(app, upTo(50));
  await placed(app).toBe("50 of 99");

  const table = await survey(app);
  const from = table.at(60);
  const beside = (id) => ({
    x: from.x + table.home(id).x - table.home(60).x + 2,
    y: from.y + table.home(id).y - table.home(60).y - 2,
  });
  // The piece between the other two goes last, and joins both at once.
  await mouse(app).drag(table.at(61), table.home(90)).drag(table.at(62), beside(62)).perform();
  await putDown(app);
  await app.drag(table.home(90), beside(61));
  await expect
    .poll(async () => (await survey(app)).groupOf(60).pieces.sort())
    .toEqual([60, 61, 62]);
  await app.keys("-");
  await expect.poll(async () => (await puzzleOf(app)).camera).not.toBeNull();
  const before = await survey(app);

  await app.restart();
  await app.go("jigsaw/table");
  await tableReady(app);
  const after = await survey(app);
  expect(after.puzzle.loose).toEqual(before.puzzle.loose);
  expect(after.puzzle.elapsed).toBeGreaterThanOrEqual(before.puzzle.elapsed);
  expect(after.board.width).toBeCloseTo(before.board.width, 0);
  await placed(app).toBe("52 of 99");

  const confetti = await app.watchFor(".confetti");
  // The group goes last, as one, when nothing can be lying on it.
  await dragHome(app, [...upTo(99).filter((id) => id >= 50 && (id < 60 || id > 62)), 60]);
  await confetti();
  expect(await app.text(".jigsaw-result h2")).toMatch(/^Finished in \d+:\d\d$/);
  expect(await app.count(".jigsaw-new-best"), "a first time has beaten nothing").toBe(0);
  await app.press("Another picture");
  await app.onScreen("jigsaw");
  expect((await app.texts(".picture-caption")).join()).toMatch(/Best \d+:\d\d/);
});

test("a size and a picture from the gallery start a puzzle", async () => {
  const app = await launch();
  await app.enter("jigsaw");
  await app.click('.jigsaw-sizes [value="100"]');
  await app.click(".picture-choose");
  await tableReady(app);
  await placed(app).toBe("0 of 99");
  expect((await puzzleOf(app)).picture).toEqual({ kind: "builtIn", name: "harbour" });
});

test("the finished picture loses its cut lines, and can be zoomed and moved", async () => {
  const app = await launchTable("one-left");
  // The picture's sky has no sharp edge here, and a cut line runs down through it.
  const contrastInSky = async () => {
    const { x, y, width } = (await survey(app)).board;
    const pixels = await painted(app, { x: x + width * 0.48, y: y + 4, width: 30, height: 1 });
    const greens = pixels.filter((_, index) => index % 4 === 1);
    return Math.max(...greens) - Math.min(...greens);
  };
  expect(await contrastInSky()).toBeGreaterThan(40);
  await dragHome(app, [14]);
  await app.waitFor(".celebrating");
  await expect.poll(contrastInSky).toBeLessThan(15);

  const fitted = (await survey(app)).board;
  await app.keys("+", "+");
  const close = (await survey(app)).board;
  expect(close.width).toBeGreaterThan(1.5 * fitted.width);
  await app.drag({ x: 500, y: 300 }, { x: 560, y: 300 });
  expect((await survey(app)).board.x).toBeCloseTo(close.x + 60, 0);
  await app.keys("0");
  expect((await survey(app)).board).toEqual(fitted);
});

test("a photo from the file picker becomes a puzzle of the chosen size", async () => {
  const app = await launch();
  await app.enter("jigsaw");
  await app.press("Medium 5×5");
  await app.press("Upload Custom Image");
  await pickFile("ui/public/gallery/reef.webp");
  await tableReady(app);
  expect((await puzzleOf(app)).picture.kind).toBe("photo");
  const confetti = await app.watchFor(".confetti");
  await dragHome(app, upTo(25));
  await confetti();
});

test("several puzzles are kept, and deleting one asks first", async () => {
  const app = await launchTable("half-done");
  const { id, code } = await puzzleOf(app);
  await app.press("Game code");
  await app.click("dialog input");
  await app.keys(code, Key.RETURN);
  await placed(app).toBe("0 of 36");
  await app.press("Bring it back");
  await placed(app).toBe("20 of 36");
  await app.press("Home");
  await app.onScreen("");
  await app.act("jigsaw", { kind: "playDaily" });
  await app.act("jigsaw", { kind: "hint" });
  await app.restart();
  await app.go("jigsaw");
  expect(await app.texts(".jigsaw-about strong")).toEqual([
    expect.stringMatching(/^Daily/),
    "Harbour",
  ]);
  expect(await app.texts(".picture-badge")).toContain("20 of 36");
  await expectAccessible(app);

  const kept = async () => (await app.view("jigsaw")).underWay.map((puzzle) => puzzle.id);
  await app.press("Delete Harbour");
  await app.press("Cancel");
  expect(await kept()).toContain(id);
  await app.press("Delete Harbour");
  await app.press("Delete");
  await expect.poll(kept).not.toContain(id);
});

test("a puzzle whose picture has gone says so, and loses nothing", async () => {
  const app = await launch({ saves: { jigsaw: prepared("jigsaw", "missing-photo") } });
  const before = await puzzleOf(app);
  await app.enter("jigsaw");
  await expect.poll(() => app.text(".jigsaw-missing h2")).toContain("picture is missing");
  await expectAccessible(app);
  await app.press("Back to the gallery");
  await expect.poll(() => app.text(".jigsaw-about small")).toMatch(/^3 of 16/);
  expect(await puzzleOf(app)).toEqual(before);
});
