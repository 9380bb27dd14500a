// Export, Import and earlier states, through the real picker.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launch } from "../support/app";
import { expectAccessible } from "../support/axe";
import { chooseBackup, everyGame, exportTo } from "../support/backup";
import { Data, prepared } from "../support/data";
import { scratchFolder, until } from "../support/desktop";
import { dataWithPhotos } from "../support/photos";
import { pickFile } from "../support/picker";

const messages = async (app) => (await app.texts(".toast p")).join(" ");
const statuses = (app) => app.texts(".game-status");

test("everything moves to another device through Export and Import", async () => {
  const folder = scratchFolder();
  const old = await launch({ saves: everyGame(), settings: { theme: "dark" } });
  await old.enter("sliding");
  await old.run(() => document.querySelector(".upload").click());
  await pickFile("tests/fixtures/photos/baseline.jpg");
  const { picture } = await until(async () => {
    const { options } = await old.view("sliding");
    return options.picture && options;
  });
  await old.go("");
  const before = await statuses(old);
  await exportTo(old, join(folder, "trip.parlor"));
  await expect.poll(() => messages(old)).toContain("Everything is exported to “trip.parlor”.");
  await old.close();

  const app = await launch();
  await chooseBackup(app, "tests/fixtures/photos/baseline.jpg");
  await expect.poll(() => messages(app)).toContain("“baseline.jpg” is not a Parlor backup");
  await app.press("Dismiss");
  await chooseBackup(app, join(folder, "trip.parlor"));
  await app.onScreen("");
  expect(await statuses(app)).toEqual(before);
  expect(await app.run(() => document.documentElement.dataset.theme)).toBe("dark");
  expect(await app.command("list_photos")).toMatchObject([
    { photo: { id: picture.id }, inUse: true },
  ]);
  await app.press("Undo");
  await expect.poll(() => app.texts(".game-go")).toEqual(["Play", "Play", "Play"]);
});

test("Undo leaves when play resumes, and Settings can go back, and back again", async () => {
  const backup = join(scratchFolder(), "empty.parlor");
  const app = await launch({ settings: { motion: "reduced" } });
  await exportTo(app, backup);
  await expect.poll(() => messages(app)).toContain("Everything is exported");
  await app.close();
  app.data.write("war", prepared("war", "win"));
  await app.start();
  const mine = await statuses(app);

  await chooseBackup(app, backup);
  await app.onScreen("");
  const imported = await statuses(app);
  expect(imported).not.toEqual(mine);
  await app.waitFor(".toast-action");
  await app.go("war");
  await expect.poll(() => app.count(".toast-action")).toBe(0);

  for (const expected of [mine, imported]) {
    await app.go("settings");
    await app.waitFor(".earlier-states .restore");
    await expectAccessible(app);
    await app.click(".earlier-states .panel > :first-child .restore");
    await app.press("Restore");
    await app.onScreen("");
    expect(await statuses(app)).toEqual(expected);
  }
});

test("Export names a damaged photo, and the rest imports", async () => {
  const backup = join(scratchFolder(), "part.parlor");
  const [sound, cut] = ["00000000000000a1", "00000000000000a2"];
  const data = dataWithPhotos([{ id: sound }, { id: cut, name: "Pier" }]);
  const path = join(data.root, "photos", `${cut}.jpg`);
  writeFileSync(path, readFileSync(path).subarray(0, 2000));
  const old = await launch({ data, expectsErrors: true });
  await exportTo(old, backup);
  await expect.poll(() => old.texts(".omissions li")).toEqual([expect.stringContaining("Pier")]);
  await expectAccessible(old);
  await old.close();

  const app = await launch();
  await chooseBackup(app, backup);
  await app.onScreen("");
  expect(await app.command("list_photos")).toMatchObject([{ photo: { id: sound } }]);
});

test("a folder that the first release wrote opens in every game", async () => {
  const data = new Data();
  cpSync("tests/fixtures/saves/format-1-dailies/data", data.root, { recursive: true });
  const app = await launch({ data, settings: { motion: "reduced" } });
  expect(await messages(app)).toBe("");
  expect(await app.texts(".game-go")).toEqual(["Continue", "Continue", "Continue"]);
  for (const game of ["sliding", "jigsaw", "war"]) {
    await app.enter(game);
    await app.go("");
  }
  const before = await app.texts(".game-go");
  await app.restart();
  expect([await app.texts(".game-go"), await messages(app)]).toEqual([before, ""]);
});
