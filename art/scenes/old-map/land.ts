import { fill, line, outlined, poly, rule } from "../../kit/brush.ts";
import {
  along,
  beside,
  distance,
  heading,
  type Point,
  type Points,
  points,
  polar,
  ring,
  sin,
  towards,
} from "../../kit/geometry.ts";
import { arch, scalloped } from "../../kit/path.ts";
import { hatching, pen } from "../../kit/pen.ts";
import { about, nth } from "../../kit/random.ts";
import { downwards, motif } from "../../kit/sheet.ts";
import { GREEN, INK, quill } from "./ink.ts";

/** A coast through the points, with every stretch broken into smaller bays and capes. */
export function coast(outline: Points, depth = 4): readonly Point[] {
  const all = points(outline);
  if (depth === 0) return all;
  const finer = all.flatMap((from, index) => {
    const to = nth(all, index + 1);
    const [x, y] = towards(from, to, about(0.5, 0.1));
    return distance(from, to) < 9
      ? [from]
      : [from, polar(x, y, about(0, 0.3) * distance(from, to), heading(from, to) + 90)];
  });
  return coast(finer, depth - 1);
}

export const peak = motif((kind: number) => {
  const top = kind * 4 - 4;
  const shadow = `${top},-50 ${top + 12},-32 20,-24 40,0 6,2 ${top + 6},-16 ${top - 2},-30`;
  const outline = `-40,0 -24,-16 -16,-34 ${top},-50 ${top + 12},-32 20,-24 40,0`;
  poly(outline, downwards("#fcf4dc", "#dcbc80", "#d8c488"));
  poly(shadow, "#8c603c99");
  line(hatching(shadow, 62, 3.4), INK, 0.7);
  rule(outline, INK, 1.6);
  line("M-14-22l-6 12m11-7-5 12", INK, 0.7);
});

export const tree = motif((colour: string) => {
  line("M0 0v-8M1 0h9", INK, 1.3);
  outlined(scalloped(ring(0, -14, 7, 8, 6)), colour, INK, 1);
  line("M3-18l2 3m-4 1 3 4", INK, 0.7);
});

export const palm = motif(() => {
  line("M0 0q-1-14 4-24", INK, 2);
  outlined(
    "M4-24q-12-8-18 4 8-5 18-4-4-14-14-10 8 2 14 10 4-14 14-10-8 2-14 10 14-6 16 6-6-6-16-6",
    GREEN,
    INK,
    0.8,
  );
});

export const town = motif((roof: string) => {
  for (const [x, height, width] of [
    [-14, 30, 10],
    [2, 42, 11],
    [-30, 16, 16],
    [15, 20, 16],
  ] as const) {
    quill.rect(x, -height, width, height, "#fcf0d4");
    quill.poly(
      `${x - 2},${-height} ${x + width / 2},${-height - 26 + width} ${x + width + 2},${-height}`,
      roof,
    );
    line(`M${x + width / 2} ${5 - height}v3`, INK, 2.2);
  }
  quill.path("M-34 4V-9h5v3h5v-3h5v3h38v-3h5v3h5v-3h5V4z", "#e4c490");
  fill(arch(-4, -4, 8, 8), INK);
  quill.path("M7.5-57v-12l12 3-12 4", roof);
});

export function river(spine: Points): void {
  const bends = along(spine, 16).map((at) => beside(at, about(0, 9) * sin(at.t * 180)));
  pen(INK, 0.9).taper(bends, "#88b8b8", 1, 4, 6, 10);
}
