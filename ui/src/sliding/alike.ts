// Whether a picture has tiles that a player could not tell apart.
import type { Shape } from "../bindings/sliding/Shape";

/** A tile is compared by the colours of so many patches across and down. */
const PATCHES = 4;
/** The pixels along a patch. Drawing any smaller, some webviews skip pixels and do not blend them. */
const PATCH = 8;
const TILE = PATCHES * PATCH;
/** In steps of 255: the root mean square difference below which two tiles look the same. */
const ALIKE = 9;

/** `pixels` is RGBA, with `TILE` pixels along each tile. The gap's piece is never on the board. */
export function anyAlike(pixels: ArrayLike<number>, { width, height }: Shape): boolean {
  const tiles = Array.from({ length: width * height }, () => new Float32Array(3 * PATCHES ** 2));
  for (let y = 0; y < height * TILE; y++) {
    for (let x = 0; x < width * TILE; x++) {
      const tile = tiles[Math.floor(y / TILE) * width + Math.floor(x / TILE)] ?? [];
      const patch = Math.floor((y % TILE) / PATCH) * PATCHES + Math.floor((x % TILE) / PATCH);
      for (let channel = 0; channel < 3; channel++) {
        const value = pixels[4 * (y * width * TILE + x) + channel] ?? 0;
        tile[3 * patch + channel] = (tile[3 * patch + channel] ?? 0) + value / PATCH ** 2;
      }
    }
  }
  tiles.pop();
  const differ = (a: Float32Array, b: Float32Array): number =>
    Math.sqrt(a.reduce((sum, value, at) => sum + (value - (b[at] ?? 0)) ** 2, 0) / a.length);
  return tiles.some((a, index) => tiles.slice(0, index).some((b) => differ(a, b) < ALIKE));
}

/** Looks at the part of the picture that the board shows: the middle of its centred square. */
export function tilesLookAlike(image: HTMLImageElement, shape: Shape): boolean {
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [shape.width * TILE, shape.height * TILE];
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) return false;
  const tall = Math.max(canvas.height, (canvas.width * image.naturalHeight) / image.naturalWidth);
  const wide = (tall * image.naturalWidth) / image.naturalHeight;
  pen.drawImage(image, (canvas.width - wide) / 2, (canvas.height - tall) / 2, wide, tall);
  return anyAlike(pen.getImageData(0, 0, canvas.width, canvas.height).data, shape);
}
