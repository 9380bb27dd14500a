import { expect, test } from "vitest";
import { Key } from "../support/app";
import { expectAccessible } from "../support/axe";
import { pickFile } from "../support/picker";
import { inStep, openSliding, shuffle, tile, winningTile } from "../support/sliding";

const look = (app, selector) =>
  app.run((selector) => {
    const { backgroundImage, backgroundPosition, opacity } = getComputedStyle(
      document.querySelector(selector),
    );
    return { image: backgroundImage, position: backgroundPosition, opacity };
  }, selector);
const imageOn = async (app, selector) => (await look(app, selector)).image;
const wholePictureOpacity = async (app) => (await look(app, ".whole-picture")).opacity;

test("Image Mode keeps the position, previews the picture and completes it on a win", async () => {
  const app = await openSliding("nearly-won");
  const { board } = await inStep(app);
  await app.press("Image Mode");
  await expect.poll(() => imageOn(app, tile(1))).toContain("conic-gradient");
  expect((await inStep(app)).board).toEqual(board);
  const parts = await Promise.all([1, 2, 5].map((number) => look(app, tile(number))));
  expect(new Set(parts.map(({ position }) => position)).size).toBe(3);
  expect(await app.count(".tile span")).toBe(0);
  const gap = await app.run(() => {
    const part = (name) => getComputedStyle(document.querySelector(".gap"), name);
    return [part("::before").opacity, part("::after").borderTopStyle];
  });
  expect(gap, "a faint missing piece, in outline").toEqual(["0.18", "dashed"]);

  await app.press("Options");
  await expectAccessible(app);
  await app.click("dialog .option-row:nth-child(2)");
  await app.keys(Key.ESCAPE);
  await expect.poll(() => app.count(".tile span")).toBe(15);

  await app.press("Show Preview");
  await expect.poll(() => wholePictureOpacity(app)).toBe("1");
  await app.keys(Key.ESCAPE);
  await expect.poll(() => wholePictureOpacity(app)).toBe("0");
  await expectAccessible(app);
  await app.press("Pause");
  await app.waitFor(".paused");
  await app.press("Show Preview");
  expect(await app.count(".previewing"), "under the word Paused").toBe(0);
  await app.click(".resume");

  await app.click(tile(await winningTile(app)));
  await expect.poll(() => wholePictureOpacity(app)).toBe("1");
  await app.waitFor(".verdict");
  for (const closer of [".whole-picture", ".show-result"]) {
    await app.press("Show Preview");
    expect(await app.count(".verdict")).toBe(0);
    await app.click(closer);
    expect(await app.count(".verdict"), closer).toBe(1);
  }
  await app.press("Show the board");
  expect(await app.count(".verdict")).toBe(0);
  await app.press("Number Mode");
  await expect.poll(() => wholePictureOpacity(app)).toBe("0");
});

test("a picked photo goes on the tiles and stays from game to game", async () => {
  const app = await openSliding("picture");
  expect(await imageOn(app, tile(1))).toContain("balloons");
  const { board } = await inStep(app);
  await app.press("Upload Image");
  await pickFile("tests/fixtures/photos/exif_6.jpg");
  await expect.poll(() => imageOn(app, tile(1))).toContain("photo:");
  await app.waitFor("[data-phase=playing]");
  expect((await inStep(app)).board).toEqual(board);
  const photo = await imageOn(app, tile(1));

  await shuffle(app);
  await app.restart();
  await app.enter("sliding");
  expect(await imageOn(app, tile(1))).toBe(photo);

  await app.press("Pictures");
  // The photo pushes the gallery down when it arrives.
  await app.waitFor(".picture-library .picture-choose");
  await app.click("dialog button:has(img[src*=harbour])");
  await expect.poll(() => imageOn(app, tile(1))).toContain("harbour");
  await app.press("Gradient");
  await expect.poll(() => imageOn(app, tile(1))).toContain("conic-gradient");
});
