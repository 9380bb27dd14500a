import { stat, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import sharp from "sharp";
import { plainShare } from "./detail.ts";
import { picture, type Scene } from "./kit/sheet.ts";
import { SCENES } from "./scenes/index.ts";

const GALLERY = fileURLToPath(new URL("../ui/public/gallery/", import.meta.url));

async function build(name: string, scene: Scene): Promise<void> {
  const svg = picture(name, scene);
  const base = GALLERY + name;
  await writeFile(`${base}.svg`, svg);
  // Drawn at twice the size and reduced, so that fine lines stay even.
  const { data, info } = await sharp(Buffer.from(svg), { density: 144 })
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const reduce = (scale: number, quality: number, file: string) =>
    sharp(data, { raw: info })
      .resize(Math.round((info.width / 2) * scale))
      .webp({ quality, effort: 6, smartSubsample: true })
      .toFile(file);
  await reduce(0.9, 75, `${base}.webp`);
  await reduce(0.3, 66, `${base}-thumb.webp`);

  const files = await Promise.all([".svg", ".webp", "-thumb.webp"].map((end) => stat(base + end)));
  const sizes = files.map(({ size }) => Math.round(size / 1000)).join(" + ");
  const plain = (100 * (await plainShare(`${base}.webp`))).toFixed(1);
  console.log(`${name.padEnd(15)} ${sizes} kB, ${plain}% plain cells`);
}

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !Object.hasOwn(SCENES, name));
if (unknown.length > 0) {
  console.error(
    `No picture is called ${unknown.join(" or ")}. Choose from: ${Object.keys(SCENES).join(", ")}.`,
  );
  process.exit(1);
}
for (const [name, scene] of Object.entries(SCENES)) {
  if (asked.length === 0 || asked.includes(name)) await build(name, scene);
}
