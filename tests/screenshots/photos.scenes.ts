import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import sharp from "sharp";
import { test } from "vitest";
import { DESKTOP, Key } from "../support/app";
import { grab, scratchFolder } from "../support/desktop";
import { dropFile } from "../support/drop";
import { capture, stillness } from "../support/looks";
import { dataWithPhotos, fixture, HOUR } from "../support/photos";
import { pickFile } from "../support/picker";
import { openSliding } from "../support/sliding";

/** A corner of a gallery picture stands in for a photo. */
async function snapshot(id: string, name: string, hours: number, rest = {}) {
  const file = join(scratchFolder(), "photo.jpg");
  const corner = { left: 500, top: 400, width: 480, height: 320 };
  await sharp(`ui/public/gallery/${id}.webp`).extract(corner).toFile(file);
  return { id: `my-${id}`, file, name, added: Date.now() - hours * HOUR, ...rest };
}

test("the library, and opening a photo", async () => {
  const data = dataWithPhotos([
    await snapshot("koi-pond", "IMG_2041", 1, { difficulty: "Hard 6×6" }),
    await snapshot("harbour", "Summer holiday by the sea with everyone", 9),
    await snapshot("jungle", "Zoë at the zoo", 300, { keep: true, difficulty: "1,000 pieces" }),
  ]);
  const app = await openSliding("picture", { data });
  await app.press("Pictures");
  await app.click('[data-picture="my-koi-pond"] .picture-choose');
  await app.press("Pictures");
  await capture(app, "photos-chooser");
  await app.keys(Key.ESCAPE);

  const slow = join(scratchFolder(), "slow.jpg");
  execFileSync("mkfifo", [slow]);
  await app.press("Upload Image");
  await pickFile(slow);
  await app.waitFor("[role=progressbar]");
  await capture(app, "photos-progress");
  await app.press("Cancel");

  await app.go("jigsaw");
  await capture(app, "photos-library");
  // The whole display, to show the other program's window too.
  const shoot = async (name: string) => {
    await stillness(app);
    await (await grab({ x: 0, y: 0, ...DESKTOP })).toFile(`screenshots/photos-${name}.png`);
  };
  await dropFile(app, fixture("variants/lossy.jxl"), () => shoot("drop"));
  await app.waitFor(".toast");
  await shoot("refusal");
});

test("framing, titles, and several photos at once", async () => {
  const file = "ui/public/gallery/harbour.webp";
  const whole = join(scratchFolder(), "whole.jpg");
  await sharp(file).toFile(whole);
  const data = dataWithPhotos([{ id: "seaside", file: whole, width: 1440, height: 1080 }]);
  const app = await openSliding("picture", { data });
  await app.press("Pictures");
  await app.press("Frame Balloons");
  await app.waitFor(".framer-stage:focus");
  await app.keys(..."+++++", Key.ARROW_DOWN, Key.ARROW_DOWN);
  await capture(app, "photos-frame-sliding");
  await app.press("Use this frame");
  await app.waitFor('[style*="blob:"]');
  await app.screenshot("photos-framed-sliding");

  await app.go("jigsaw");
  await app.click('.jigsaw-sizes [value="250"]');
  await app.press("Frame seaside");
  await app.press("Turn");
  await capture(app, "photos-frame-jigsaw");
  await app.keys(Key.ESCAPE);
  await app.press("Rename seaside");
  await capture(app, "photos-rename");
  await app.keys(Key.ESCAPE);

  const slow = join(scratchFolder(), "slow.jpg");
  execFileSync("mkfifo", [slow]);
  await dropFile(app, [resolve(file), fixture("pdf.jpg"), fixture("variants/lossy.jxl"), slow]);
  await app.waitFor('[data-picture]:nth-child(2) [aria-label="Delete seaside"]');
  await capture(app, "photos-arriving");
  writeFileSync(slow, "");
  await app.press("See why");
  await capture(app, "photos-refused");
  await app.keys(Key.ESCAPE);
  await dropFile(app, whole);
  await app.waitFor(".jigsaw-table[data-state=playing]");
  await app.waitFor(".toast");
  await app.screenshot("photos-frame-offer");
});
