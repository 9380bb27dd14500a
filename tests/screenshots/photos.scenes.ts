import { execFileSync } from "node:child_process";
import { join } from "node:path";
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
  await dropFile(app, fixture("plain.avif"), () => shoot("drop"));
  await app.waitFor(".toast");
  await shoot("refusal");
});
