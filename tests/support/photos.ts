// Photo fixtures, and a library that a test starts from.
import { copyFileSync, mkdirSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { Data } from "./data";

export const HOUR = 3_600_000;
export const fixture = (name: string) => resolve("tests/fixtures/photos", name);

/** Each photo is the test card, unless it names another `file`. */
export function dataWithPhotos(photos: Record<string, unknown>[]) {
  const data = new Data();
  mkdirSync(join(data.root, "photos"), { recursive: true });
  const usual = { width: 480, height: 320, added: Date.now(), keep: false };
  const records = photos.map(({ file = fixture("baseline.jpg"), ...photo }) => {
    copyFileSync(`${file}`, join(data.root, "photos", `${photo.id}.jpg`));
    return { ...usual, name: photo.id, ...photo };
  });
  data.write("photos", { format: 2, data: { photos: records } });
  return data;
}

export function storedPhotos(data: Data) {
  try {
    return readdirSync(join(data.root, "photos"))
      .filter((name) => name.endsWith(".jpg"))
      .sort();
  } catch {
    return [];
  }
}
