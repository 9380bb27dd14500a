import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { type App, Key, launch } from "../support/app";
import { expectAccessible } from "../support/axe";
import { prepared } from "../support/data";
import { scratchFolder } from "../support/desktop";
import { dropFile } from "../support/drop";
import { puzzleOf, tableReady } from "../support/jigsaw";
import { dataWithPhotos, fixture, HOUR, storedPhotos } from "../support/photos";
import { cancelPicker, pickFile } from "../support/picker";
import { inStep, openSliding } from "../support/sliding";

/** The test card's quadrants when it is upright. */
const UPRIGHT = [200, 80, 70, 70, 160, 90, 70, 100, 190, 215, 185, 80];

/** Reads the photo back from a canvas, which a tainted one would not allow. */
async function expectUpright(app: App, url: string, size: number[]) {
  const seen = await app.run(async (url) => {
    const image = Object.assign(new Image(), { crossOrigin: "anonymous", src: url });
    await image.decode();
    const context = document.createElement("canvas").getContext("2d");
    context.drawImage(image, 0, 0, 100, 100);
    const at = (x, y) => [...context.getImageData(x, y, 1, 1).data].slice(0, 3);
    const colours = [at(40, 40), at(60, 40), at(40, 60), at(60, 60)].flat();
    return { size: [image.naturalWidth, image.naturalHeight], colours };
  }, url);
  expect(seen.size).toEqual(size);
  const errors = seen.colours.map((value, at) => Math.abs(value - UPRIGHT[at]));
  expect(Math.max(...errors)).toBeLessThanOrEqual(5);
}

const tilePicture = (app: App) =>
  app.run(() => getComputedStyle(document.querySelector(".tile")).backgroundImage.split('"')[1]);
const card = (id: string, part: string) => `[data-picture="${id}"] .picture-${part}`;

test("the sliding puzzle takes a sideways photo, and is not disturbed by a cancel or a bad file", async () => {
  const app = await openSliding("picture");
  const { board, moves } = await inStep(app);
  const before = await tilePicture(app);
  const expectSameGame = async () => {
    await app.waitFor("[data-phase=playing]");
    expect(await inStep(app)).toMatchObject({ board, moves });
  };

  await app.press("Upload Image");
  await cancelPicker();
  await expectSameGame();
  expect(await app.count(".toast")).toBe(0);

  await app.press("Upload Image");
  await pickFile(fixture("half.jpg"));
  await expect.poll(() => app.text(".toast p")).toContain("cut short");
  await expectSameGame();
  expect(await tilePicture(app)).toBe(before);

  await app.press("Upload Image");
  await pickFile(fixture("exif_6.jpg"));
  await expect.poll(() => tilePicture(app)).toContain(".square");
  await expectUpright(app, await tilePicture(app), [320, 320]);
  await expectSameGame();
  await expect.poll(() => storedPhotos(app.data)).toHaveLength(1);
});

test("the jigsaw takes a sideways HEIC, and shows its name as text", async () => {
  const name = "<img src=x> 50% #1";
  const file = join(scratchFolder(), `${name}.HEIC`);
  copyFileSync(fixture("p3_rotated.heic"), file);
  const app = await launch({ saves: { jigsaw: prepared("jigsaw", "one-left") } });
  await app.go("jigsaw");
  const before = await app.view("jigsaw");

  await app.press("Upload Custom Image");
  await pickFile(fixture("pdf.jpg"));
  await expect.poll(() => app.text(".toast p")).toContain("is a PDF");
  await app.press("Upload Custom Image");
  await cancelPicker();
  expect(await app.view("jigsaw")).toEqual(before);

  await app.click(".jigsaw-sizes [value=hard]");
  await app.waitFor(".jigsaw-sizes [value=hard][aria-pressed=true]");
  await app.press("Upload Custom Image");
  await pickFile(file);
  await tableReady(app);
  const { picture, size } = await puzzleOf(app);
  expect(size).toBe("hard");
  await expectUpright(app, `photo://localhost/${picture.id}.full`, [480, 320]);

  await app.restart();
  await app.go("jigsaw");
  expect(await app.text(card(picture.id, "title"))).toBe(name);
  expect(await app.text(card(picture.id, "caption"))).toContain("Hard");
  await expect
    .poll(() => storedPhotos(app.data))
    .toEqual([expect.stringMatching(`-${picture.id}.jpg$`)]);
});

test("a dropped photo is played even when it cannot be stored", async () => {
  const app = await launch();
  writeFileSync(join(app.data.root, "photos"), "a file in the folder's place");
  await app.go("jigsaw");
  await dropFile(app, fixture("Urlaub 写真 #1 (50%).JPG"));
  await tableReady(app);
  await expect.poll(() => app.text(".toast p")).toContain("could not be stored");
  const { picture } = await puzzleOf(app);
  await expectUpright(app, `photo://localhost/${picture.id}.play`, [480, 320]);
});

test("a slow photo shows progress, and cancelling it changes nothing", async () => {
  const app = await openSliding("picture");
  const before = await tilePicture(app);
  // Like a photo in the cloud, a pipe gives nothing until its other end is written to.
  const pipe = join(scratchFolder(), "slow.jpg");
  execFileSync("mkfifo", [pipe]);
  await app.press("Upload Image");
  await pickFile(pipe);
  await app.waitFor("dialog [role=progressbar]");
  await expectAccessible(app);
  await app.press("Cancel");
  await app.waitFor("[data-phase=playing]");
  writeFileSync(pipe, readFileSync(fixture("grey.jpg")));
  expect(await tilePicture(app)).toBe(before);

  await app.press("Upload Image");
  await pickFile(pipe);
  await app.waitFor("dialog [role=progressbar]");
  writeFileSync(pipe, readFileSync(fixture("exif_8.jpg")));
  await expect.poll(() => tilePicture(app)).toContain(".square");
  await expectUpright(app, await tilePicture(app), [320, 320]);
  expect(await app.count("dialog")).toBe(0);
  expect(await app.command("list_photos")).toHaveLength(1);
});

test("the library is swept at start, says when each photo goes, and keeps and deletes", async () => {
  const ago = (hours) => Date.now() - hours * HOUR;
  const data = dataWithPhotos([
    { id: "fresh", added: ago(4) },
    { id: "spare", added: ago(23) },
    { id: "stale", added: ago(25) },
    { id: "kept", added: ago(900), keep: true },
  ]);
  const app = await openSliding("picture", { data });
  await expect.poll(() => storedPhotos(data)).toEqual(["fresh.jpg", "kept.jpg", "spare.jpg"]);
  const fates = () => app.texts(".picture-lifetime");
  await app.press("Pictures");
  await expect.poll(fates).toEqual(["Goes in 20 hours", "Goes in 1 hour", "Kept for good"]);
  await expectAccessible(app);

  await app.click(card("fresh", "choose"));
  await expect.poll(() => tilePicture(app)).toContain("fresh.square");
  await app.press("Pictures");
  await app.press("Keep spare");
  await expect.poll(fates).toEqual(["Stays while in use", "Kept for good", "Kept for good"]);
  await app.keys(Key.SPACE);
  await expect.poll(fates).toContain("Goes in 1 hour");

  await app.press("Delete fresh");
  await expect.poll(() => app.text(".toast p")).toContain("is using this photo");
  await app.press("Delete kept");
  await app.press("Delete");
  await expect.poll(() => app.texts(".picture-library .picture-title")).toEqual(["fresh", "spare"]);
  expect(storedPhotos(data)).toEqual(["fresh.jpg", "spare.jpg"]);
});

test("a dropped photo opens although its name is not UTF-8", async () => {
  const folder = scratchFolder();
  const name = Buffer.concat([
    Buffer.from(`${folder}/caf`),
    Buffer.from([0xe9]),
    Buffer.from(".jpg"),
  ]);
  writeFileSync(name, readFileSync(fixture("baseline.jpg")));
  const app = await launch();
  await app.go("jigsaw");
  await dropFile(app, `file://${folder}/caf%E9.jpg`);
  await tableReady(app);
  await expect.poll(() => storedPhotos(app.data)).toHaveLength(1);
});
