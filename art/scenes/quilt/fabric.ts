import { dashed, disc, fill, line, outlined, rect } from "../../kit/brush.ts";
import { shrunk } from "../../kit/cells.ts";
import { shade, tint } from "../../kit/colour.ts";
import { type Points, points } from "../../kit/geometry.ts";
import { smooth, straight } from "../../kit/path.ts";
import { tiled } from "../../kit/sheet.ts";
import { dots } from "../../kit/texture.ts";

export const CREAM = "#f8ecd0";
export const MADDER = "#c0343c";
export const INDIGO = "#223868";
export const MUSTARD = "#e8a830";
export const SAGE = "#6c9868";
export const ROSE = "#ec9490";
export const TEAL = "#24848c";
export const SKY = "#a4ccd4";
export const PLUM = "#70305c";
export const RUST = "#dc6c34";

const PRINTS = {
  spots: (ink: string) => dots(points("5,5 15,15"), [ink], 4.5),
  pins: (ink: string) => dots(points("2,3 12,3 7,13 17,13"), [ink], 2),
  ticking: (ink: string) => line("M3 0v20M7 0v20M15 0v20", ink, 1.3),
  gingham: (ink: string) => {
    rect(0, 0, 10, 20, `${ink}77`);
    rect(0, 0, 20, 10, `${ink}77`);
  },
  calico: (ink: string) => {
    dots(points("7,3.5 10.3,6 9,9.8 5,9.8 3.7,6"), [ink], 3.6);
    disc(7, 7, 1.5, MUSTARD);
    line("M14 17l3-3", ink, 2);
  },
  sprigs: (ink: string) => line("M5 10V3M5 8 2 5M5 8l3-3M13 15h4m-2-2v4", ink, 1.3),
  waves: (ink: string) => line("M0 4q5 7 10 0 5 7 10 0M-5 14q5 7 10 0 5 7 10 0 5 7 10 0", ink, 1.3),
};

export type Print = keyof typeof PRINTS;
export const PRINT_NAMES = Object.keys(PRINTS) as Print[];

export function cloth(colour: string, print: Print): string {
  const pale = colour === CREAM || colour === SKY;
  return tiled(20, 20, () => {
    rect(-1, -1, 22, 22, colour);
    PRINTS[print](pale ? shade(colour, 0.17) : tint(colour, 0.48));
  });
}

/** A pieced patch, sunk at its seams and quilted just inside them. */
export function patch(outline: Points, paint: string): void {
  const edge = points(outline);
  const middle = (axis: 0 | 1) => edge.reduce((sum, point) => sum + point[axis], 0) / edge.length;
  outlined(straight(edge), paint, "#3a183055", 1.6);
  dashed(straight(shrunk(edge, [middle(0), middle(1)], 0.8)), "#fff8e8aa", 1.1, 4, 3);
}

/** A shape sewn on top, with blanket stitch round it. */
export function applique(outline: string, paint: string): void {
  const path = outline.startsWith("M") ? outline : smooth(outline);
  line(path, "#3a183033", 6);
  fill(path, paint);
  dashed(path, "#fff8e8", 4, 1.2, 5);
}
