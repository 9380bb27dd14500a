// The data of a player who has kept everything.
import { join } from "node:path";
import sharp from "sharp";
import { launch } from "./app";
import { scratchFolder } from "./desktop";
import { dataWithPhotos, fixture } from "./photos";

const [width, height] = [4000, 3000];

/** Photos of 12 megapixels, and unfinished 1,000-piece jigsaws of them. */
export async function hoard({ photos, jigsaws = 0 }) {
  const file = join(scratchFolder(), "photo.jpg");
  await sharp(fixture("baseline.jpg")).resize(width, height).toFile(file);
  const ids = Array.from({ length: photos }, (_, index) => `${index}`.padStart(32, "0"));
  const data = dataWithPhotos(ids.map((id) => ({ id, file, width, height, keep: true })));
  const app = await launch({ data });
  await app.act("jigsaw", { kind: "setSize", size: "1000" });
  for (let index = 0; index < jigsaws; index++) {
    const picture = { kind: "photo", id: ids[index % photos] };
    const chosen = { kind: "choosePicture", picture, width, height };
    await app.act("jigsaw", chosen);
    if (index >= photos) await app.act("jigsaw", { kind: "startAgain" });
    await app.act("jigsaw", { kind: "hint" });
  }
  await app.close();
  return data;
}
