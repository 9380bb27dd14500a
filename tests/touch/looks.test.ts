// What only Chromium can be asked for: fractional scales and the system's own colours.
import sharp from "sharp";
import { expect, test } from "vitest";
import { prepared } from "../support/data";
import { cameraAtRest, tableReady } from "../support/jigsaw";
import { launchTouch } from "../support/touch";

/** How much each pixel differs from the ones above and before it. Any resampling lowers it. */
async function crispness(png: Buffer, area: sharp.Region) {
  const grey = await sharp(png).extract(area).removeAlpha().greyscale().raw().toBuffer();
  let sum = 0;
  for (let at = area.width; at < grey.length; at++) {
    sum += (grey[at] - grey[at - 1]) ** 2 + (grey[at] - grey[at - area.width]) ** 2;
  }
  return sum;
}

test.for([1.25, 1.5])("at a scale of %f the jigsaw is shown pixel for pixel", async (scale) => {
  const saves = { jigsaw: prepared("jigsaw", "half-done") };
  const app = await launchTouch({ width: 1101, height: 703, scale }, { saves });
  await app.enter("jigsaw");
  await tableReady(app);
  await cameraAtRest(app);
  const { y } = await app.box(".jigsaw-detail");
  const middle = { left: 200, top: 100, width: 900, height: 550 };
  const share = async () => {
    const url = await app.run(() => document.querySelector(".jigsaw-detail").toDataURL());
    const painted = await crispness(Buffer.from(url.split(",")[1], "base64"), middle);
    const onScreen = { ...middle, top: middle.top + Math.round(y * scale) };
    return (await crispness(await app.page.screenshot(), onScreen)) / painted;
  };
  await expect.poll(share, { timeout: 8000 }).toBeCloseTo(1, 1);
});

test("forced colours reach the jigsaw's table and War's, and leave the cards and chips alone", async () => {
  const saves = {
    jigsaw: prepared("jigsaw", "easy"),
    war: prepared("war", "win", "--mode", "casino"),
  };
  const app = await launchTouch({ width: 1000, height: 700, scale: 1 }, { saves });
  const colourAt = async ({ x, y }) => {
    const spot = await app.page.screenshot({ clip: { x, y, width: 1, height: 1 } });
    return [...(await sharp(spot).removeAlpha().raw().toBuffer())];
  };
  const WHITE = [255, 255, 255];
  await app.go("jigsaw/table");
  await tableReady(app);
  await app.page.emulateMedia({ forcedColors: "active", colorScheme: "light" });
  const board = await app.box(".jigsaw-board");
  await expect.poll(() => colourAt({ x: board.x + 40, y: board.y + 40 })).toEqual(WHITE);

  await app.go("war/table");
  expect(await colourAt({ x: 5, y: 350 })).toEqual(WHITE);
  for (const part of [".war-seat .war-back", '.war-chips [value="2"]']) {
    const { x, y, height } = await app.box(part);
    expect(await colourAt({ x: x + 11, y: y + height / 2 }), part).not.toEqual(WHITE);
  }
});
