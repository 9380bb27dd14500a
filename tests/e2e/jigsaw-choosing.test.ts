// More sizes and cuts, and their codes.
import { expect, test } from "vitest";
import { type App, Key, launch } from "../support/app";
import { expectAccessible } from "../support/axe";
import { puzzleOf, tableReady } from "../support/jigsaw";
import { dataWithPhotos } from "../support/photos";
import { finishOpenJigsaw } from "../support/wall";

const options = async (app: App) => (await app.view("jigsaw")).options;

async function typeCount(app: App, text: string) {
  await app.click("dialog .field");
  await app.run(() => document.activeElement.select());
  await app.keys(text);
}

test("any count is typed as people type it, and its real count is shown before starting", async () => {
  const app = await launch();
  await app.go("jigsaw");
  await app.click(".jigsaw-more-button");
  for (const wrong of ["5", "2.5", "10 001"]) {
    await typeCount(app, wrong);
    await app.keys(Key.RETURN);
    expect(await app.text("dialog .problem")).toBe("Type a whole number from 6 to 10,000.");
  }
  await expectAccessible(app);
  await app.keys(Key.ESCAPE);
  expect((await options(app)).size).toBe("easy");

  await app.click(".jigsaw-more-button");
  await typeCount(app, "2 000");
  await expect.poll(() => app.text("#jigsaw-count-real")).toContain("“Harbour” makes 1,989 pieces");
  await app.keys(Key.RETURN);
  await expect.poll(() => app.text('[data-picture="rocket"] .picture-note')).toBe("1,980 pieces");
  expect(await app.text(".jigsaw-more-button small")).toBe("About 2,000 pieces · Classic");

  await app.click(".jigsaw-more-button");
  await typeCount(app, "6");
  await app.press("Done");
  await expect.poll(() => app.text('[data-picture="canyon"] .picture-note')).toBe("6 pieces");
  await app.click('[data-picture="canyon"] .picture-choose');
  await tableReady(app);
  expect(await app.text(".jigsaw-count")).toContain("0 of 6");
});

test("each cut has its own sample, and its puzzle a code that deals it again", async () => {
  const app = await launch();
  await app.go("jigsaw");
  await app.click(".jigsaw-more-button");
  await app.waitFor(".jigsaw-cut");
  expect(await app.texts(".jigsaw-cut strong")).toEqual(["Classic", "Hexagon", "Wooden"]);
  expect(await app.texts('.jigsaw-cut[aria-pressed="true"] strong')).toEqual(["Classic"]);
  const seams = await app.run(() =>
    [...document.querySelectorAll(".jigsaw-sample > svg")].map((it) => it.innerHTML),
  );
  expect(new Set(seams).size).toBe(3);

  await app.press("10,000");
  await app.click('.jigsaw-cut[value="wooden"]');
  await expect.poll(() => app.text("#jigsaw-count-limit")).toMatch(/^This cut goes up to/);
  expect(await app.text("dialog .problem"), "the count has followed the cut").toBe("");
  await app.press("50");
  await app.click('dialog [role="switch"]');
  await app.press("Done");
  const setup = { size: "50", style: "wooden", rotation: true };
  await expect.poll(() => options(app)).toMatchObject(setup);
  await app.click(".picture-choose");
  await tableReady(app);
  const { id, code } = await puzzleOf(app);
  expect(code).toMatch(/^J\w{4}-\w{4}-\w{5}$/);

  await app.press("Game code");
  await app.click("dialog input");
  await app.keys(code.toLowerCase().replaceAll("-", " "), Key.RETURN);
  await expect.poll(async () => (await puzzleOf(app)).id).not.toBe(id);
  expect(await puzzleOf(app)).toMatchObject({ ...setup, code });

  await tableReady(app);
  await finishOpenJigsaw(app);
  const drawn = () =>
    app.run(() =>
      [...document.querySelectorAll(".jigsaw-found path")].map((it) => it.getBBox().width),
    );
  await expect.poll(async () => (await drawn()).map((width) => width > 0)).toEqual([true, true]);
  const names = await app.texts(".jigsaw-found li");
  expect(names).toEqual([expect.stringMatching(/^[a-z]/), expect.stringMatching(/^[a-z]/)]);
  await expectAccessible(app);
  await app.go("jigsaw/finished");
  await app.click(".jigsaw-hung");
  expect(await app.texts(".jigsaw-found li")).toEqual(names);
});

test("a photo says when a count would leave its pieces under 48 px", async () => {
  const app = await launch({ data: dataWithPhotos([{ id: "small" }]) });
  await app.go("jigsaw");
  const warning = () => app.text('[data-picture="small"] .picture-warning');
  expect(await warning()).toBe("");
  await app.click('.jigsaw-sizes [value="100"]');
  await expect.poll(warning).toBe("Pieces under 48 px");
  const note = await app.watchFor(".toast p");
  await app.click('[data-picture="small"] .picture-choose');
  expect(await note()).toContain("This photo is sharp up to 66.");
});
