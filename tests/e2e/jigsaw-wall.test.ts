// Best times, and the wall of finished puzzles.
import { cpSync } from "node:fs";
import { expect, test } from "vitest";
import { type App, Key, launch } from "../support/app";
import { expectAccessible } from "../support/axe";
import { Data } from "../support/data";
import { dropFile } from "../support/drop";
import { launchTable, puzzleOf, survey, tableReady } from "../support/jigsaw";
import { fixture } from "../support/photos";
import { finishedJigsaws, finishOpenJigsaw } from "../support/wall";

const HARBOUR = '[data-picture="harbour"]';

async function goToWall(app: App) {
  await app.click(".jigsaw-to-wall");
  await app.onScreen("jigsaw/finished");
}

const labels = (app: App, count: number) =>
  app.texts(".jigsaw-hung").then((texts) => texts.slice(0, count));

/** The width of the picture in the wall's first frame, once it has loaded. */
const firstPicture = (app: App) =>
  expect.poll(() => app.run(() => document.querySelector(".jigsaw-hung img").naturalWidth));

test("a time with the ghost is marked in the result, on the card and on the wall", async () => {
  const app = await launchTable("one-left");
  await app.press("Table options");
  const ghost = 'dialog .option-row:first-child [role="switch"]';
  await app.click(ghost);
  await app.click(ghost);
  await app.keys(Key.ESCAPE);
  const table = await survey(app);
  await app.drag(table.at(14), table.home(14));
  await expect.poll(() => app.text(".jigsaw-result-detail")).toBe("36 pieces · with aids");
  expect(await app.count(".jigsaw-new-best")).toBe(0);

  await app.press("Another picture");
  await app.onScreen("jigsaw");
  expect(await app.text(`${HARBOUR} .picture-caption`)).toMatch(/^Best 3:\d\d with aids$/);
  await app.click('.jigsaw-sizes [value="100"]');
  await expect.poll(() => app.text(`${HARBOUR} .picture-caption`)).toBe("");
  expect(await app.texts(".picture-mark")).toEqual(["Finished once"]);
  await goToWall(app);
  expect(await labels(app, 9)).toEqual([
    expect.stringMatching(/^Harbour 36 pieces · Classic 3:\d\d · with aids · \w+ \d+, \d{4}$/),
  ]);
  await expectAccessible(app);

  await app.click(".jigsaw-hung");
  await expectAccessible(app);
  await app.press("Play again");
  await tableReady(app);
  await finishOpenJigsaw(app);
  await app.waitFor(".jigsaw-result");
  expect(await app.count(".jigsaw-new-best"), "an unaided time has no aided rival").toBe(0);
});

test("a dropped photo's result offers Keep, and its picture stays on the wall without it", async () => {
  const app = await launch();
  await app.go("jigsaw");
  await dropFile(app, fixture("baseline.jpg"));
  await tableReady(app);
  const { picture } = await puzzleOf(app);
  await finishOpenJigsaw(app);
  await expect.poll(() => app.text(".jigsaw-result-photo")).toContain("Goes in 24 hours");
  await app.press("Keep");
  await expect.poll(() => app.text(".jigsaw-result-photo")).toContain("Kept for good");
  expect((await app.command("list_photos"))[0].photo.keep).toBe(true);

  await app.command("delete_photo", { id: picture.id });
  await app.restart();
  await app.go("jigsaw/finished");
  await firstPicture(app).toBe(480);
  await app.click(".jigsaw-hung");
  expect(await app.texts("dialog .dialog-actions button")).toEqual(["Take down"]);
  await app.press("Take down");
  await app.press("Take down");
  await app.waitFor(".jigsaw-wall-empty");
  await app.press("New puzzle");
  await app.onScreen("jigsaw");
  expect(await app.count(".jigsaw-finished")).toBe(0);
});

test("a wall of thousands draws only what is near, to its very end", async () => {
  const app = await launch({ saves: { jigsaw: finishedJigsaws(3001) } });
  await app.go("jigsaw/finished");
  expect(await app.text(".jigsaw-wall-totals")).toMatch(/^3,001 puzzles · /);
  const [first, second, third] = await labels(app, 3);
  await app.click('[data-place="1"] button');
  await app.press("Take down");
  await app.press("Cancel");
  expect(await labels(app, 2)).toEqual([first, second]);
  await app.press("Take down");
  await app.press("Take down");
  await expect.poll(() => labels(app, 2)).toEqual([first, third]);
  await expect
    .poll(() => app.run(() => document.activeElement.parentElement.dataset.place))
    .toBe("1");

  const isAtEnd = () =>
    app.run(() => {
      document.querySelector("main").scrollTop = 1e9;
      return document.querySelector('[data-place="2999"]') !== null;
    });
  await expect.poll(isAtEnd).toBe(true);
  await expect.poll(() => app.count(".jigsaw-hung")).toBeLessThanOrEqual(120);
});

test("a puzzle and a best time of the first release join the wall", async () => {
  const data = new Data();
  cpSync("tests/fixtures/saves/format-1/data", data.root, { recursive: true });
  const app = await launch({ data });
  await app.go("jigsaw/table");
  await tableReady(app);
  await finishOpenJigsaw(app);
  await app.press("Another picture");
  await goToWall(app);
  expect(await labels(app, 9)).toEqual([
    expect.stringMatching(/^Reef 16 pieces · Classic · rotation 0:\d\d · with aids · /),
    "Harbour 36 pieces · Classic 3:43 · date not recorded",
  ]);
});
