import sharp from "sharp";

const GRID = 20;
const PLAIN_DEVIATION = 4;

/** The share of a picture's cells, cut 20 by 20, that are too even to tell apart as pieces. */
export async function plainShare(image: string | Buffer): Promise<number> {
  const { data, info } = await sharp(image)
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const [width, height] = [Math.floor(info.width / GRID), Math.floor(info.height / GRID)];
  let plain = 0;
  for (let cell = 0; cell < GRID * GRID; cell++) {
    const [left, top] = [(cell % GRID) * width, Math.floor(cell / GRID) * height];
    let [sum, squares] = [0, 0];
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) {
        const at = (y * info.width + x) * 3;
        const luma =
          0.299 * data.readUInt8(at) +
          0.587 * data.readUInt8(at + 1) +
          0.114 * data.readUInt8(at + 2);
        sum += luma;
        squares += luma * luma;
      }
    }
    const count = width * height;
    if (squares / count - (sum / count) ** 2 < PLAIN_DEVIATION ** 2) plain++;
  }
  return plain / (GRID * GRID);
}
