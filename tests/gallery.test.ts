import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { plainShare } from "../art/detail.ts";
import { picture } from "../art/kit/sheet.ts";
import { SCENES } from "../art/scenes/index.ts";

const GALLERY = "ui/public/gallery";
const SCALES = { ".svg": 1, ".webp": 0.9, "-thumb.webp": 0.3 };
const builtIns = readFileSync("ui/src/bindings/BuiltIn.ts", "utf8").match(/(?<=")[a-z-]+(?=")/g);

test("the gallery holds three files for each picture that the engines know, and no others", () => {
  const expected = builtIns.flatMap((name) => Object.keys(SCALES).map((ending) => name + ending));
  expect(builtIns.length).toBeGreaterThanOrEqual(24);
  expect(Object.keys(SCENES).sort()).toEqual([...builtIns].sort());
  expect(readdirSync(GALLERY).sort()).toEqual(expected.sort());
});

test("the gallery takes at most 14 MB", () => {
  const sizes = readdirSync(GALLERY).map((file) => statSync(join(GALLERY, file)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(14_000_000);
});

test("the measure of detail counts the cells that are plain", async () => {
  const stripes = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400">
    <path d="M0 0h400v400H0z" fill="#88c"/>
    <path d="M0 50h400" stroke="#000" stroke-width="100" stroke-dasharray="5"/></svg>`;
  expect(await plainShare(Buffer.from(stripes))).toBe(0.75);
});

test("a picture comes out the same whatever was drawn before it", { timeout: 60_000 }, () => {
  const first = picture("bookshelves", SCENES.bookshelves);
  picture("lanterns", SCENES.lanterns);
  expect(picture("bookshelves", SCENES.bookshelves) === first).toBe(true);
});

describe.each(builtIns)("%s", { timeout: 60_000 }, (name) => {
  const base = join(GALLERY, name);

  test("comes in each size", async () => {
    const [[, , across, down]] = SCENES[name];
    for (const [ending, scale] of Object.entries(SCALES)) {
      const { width, height } = await sharp(base + ending).metadata();
      expect([width, height]).toEqual([across * scale, down * scale]);
    }
  });

  test("has detail in at least nine cells out of ten", async () => {
    expect(await plainShare(`${base}.webp`)).toBeLessThanOrEqual(0.1);
  });

  test("needs no font, filter, mask or other file, and has no broken number", () => {
    const unwanted = /<(text|filter|mask|image)|blend|href="[^#]|NaN|Infinity|undefined/;
    expect(readFileSync(`${base}.svg`, "utf8").match(unwanted)?.[0]).toBeUndefined();
  });
});
