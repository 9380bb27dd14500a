import { disc, outlined, oval } from "../kit/brush.ts";
import { palette } from "../kit/colour.ts";
import { moved, type Points, ring, scatter } from "../kit/geometry.ts";
import { numbers } from "../kit/path.ts";
import { pen, star } from "../kit/pen.ts";
import { spreading } from "../kit/sheet.ts";
import { dabs } from "../kit/texture.ts";

export const CRAYON = "#3a2440";
/** The thick line of the pictures for small children. */
export const bold = pen(CRAYON, 5);

/** Two shining eyes `gap` either side of the middle, with rosy cheeks below them. */
export function eyes(x: number, y: number, gap: number, size: number): void {
  for (const side of [-1, 1]) {
    oval(x + side * (gap + size * 1.3), y + size * 1.9, size * 1.3, size * 0.9, "#ff6c8477");
    oval(x + side * gap, y, size * 0.85, size, CRAYON);
    disc(x + side * gap - size * 0.25, y - size * 0.38, size * 0.34, "#fff");
  }
}

export function smile(x: number, y: number, half: number): void {
  const mouth = `M${numbers(x - half, y)}h${numbers(half * 2)}a${numbers(half, half * 1.1, 0, 0, 1, -half * 2, 0)}z`;
  outlined(mouth, "#8c2444", CRAYON, 4);
  oval(x, y + half * 0.72, half * 0.52, half * 0.28, "#ff8898");
}

export function happyFace(x: number, y: number, size: number): void {
  eyes(x, y, size * 2.6, size);
  smile(x, y + size * 1.5, size * 1.5);
}

/** Crayon scribbles over an area, so that no flat colour is left. */
export function crayoned(area: Points, paints: string, gap = 26): void {
  dabs(moved(scatter(area, gap), -gap / 2, gap / 4), palette(paints), gap, 3.5, [-35, 7]);
}

export function smilingSun(radius: number): void {
  bold.poly(moved(star(0, 0, radius * 1.4, 10, 0.7), 0, 0, 1, 18), "#ffc838");
  bold.poly(star(0, 0, radius * 1.58, 10, 0.6), "#ff9028");
  bold.disc(0, 0, radius, spreading(0.4, 0.3, palette("#fff490 #ffd838 #ffb828")));
  crayoned(ring(0, 0, radius * 0.78, radius * 0.78, 12), "#ff9c2833 #ffffff55", 18);
  happyFace(0, -radius * 0.1, radius * 0.125);
}
