import { dashed, fill, line, oval, rect } from "../../kit/brush.ts";
import { mix, palette, shade, tint } from "../../kit/colour.ts";
import { heading, polar, ring, times } from "../../kit/geometry.ts";
import { straight } from "../../kit/path.ts";
import { about, nth, pick } from "../../kit/random.ts";
import { motif, sideways } from "../../kit/sheet.ts";
import { flecks } from "../../kit/texture.ts";
import { daisy, hydrangea, poppy, rose, spire, sunflower, tulip } from "../../motifs/flowers.ts";
import { leaf } from "../../motifs/foliage.ts";

export const GREENS = palette("#2c7048 #4c9048 #1c5844");

/** Each kind of flower, with the size of a head and how many make a bunch. */
const KINDS = {
  rose: [rose, 0.52, 13],
  tulip: [tulip, 0.52, 13],
  daisy: [daisy, 0.5, 15],
  poppy: [poppy, 0.55, 12],
  hydrangea: [hydrangea, 0.85, 6],
  sunflower: [
    (x: number, y: number, size: number, turn: number) => sunflower(x, y, size, turn),
    0.78,
    8,
  ],
  spire: [spire, 0.95, 8],
} as const;

export type Kind = keyof typeof KINDS;

/** A bunch about 200 across, whose stems meet at its origin. */
export const bunch = motif((kind: Kind, colour: string) => {
  const [flower, size, count] = KINDS[kind];
  const heads = times(count, (index) => {
    const [x, y] = polar(0, 0, 82 * Math.sqrt((index + 0.4) / count), index * 137.5);
    return kind === "spire" ? ([x * 0.6, y * 0.3 - 50] as const) : ([x, y * 0.72 - 88] as const);
  }).sort((a, b) => a[1] - b[1]);
  line(heads.map((head) => straight([[head[0] * 0.3, 10], head], false)).join(""), "#4c9048", 4);
  times(6, (index, t) =>
    leaf(
      (t - 0.5) * 70,
      -14 - (index % 2) * 30,
      about(0.8, 0.1),
      -185 + t * 190,
      nth(GREENS, index),
    ),
  );
  if (kind !== "spire") {
    oval(0, -80, 70, 48, "#1c4838");
    flecks(ring(0, -84, 62, 44, 16, 0.1), GREENS, 46, 0.25, (spot) => heading([0, -60], spot));
  }
  const tones =
    kind === "spire" || kind === "hydrangea"
      ? [colour]
      : [colour, tint(colour, 0.25), mix(colour, "#c01848", 0.18)];
  for (const [x, y] of heads) flower(x, y, about(size, size * 0.1), x * 0.35, pick(tones));
});

const pail = motif((colour: string) => {
  oval(8, 0, 58, 10, "#2a144044");
  fill(
    "M-54-100H54L42-2Q0 8-42-2z",
    sideways(colour, tint(colour, 0.45), colour, shade(colour, 0.4)),
  );
  line("M-51-78Q0-68 51-78M-45-22Q0-12 45-22", shade(colour, 0.3), 2);
  line("M-55-100Q0-90 55-100", tint(colour, 0.5), 6);
  rect(-20, -62, 40, 28, "#d8b078", 3);
  rect(-17, -59, 34, 22, "#2c3038");
  line("M-11-46q4-12 6-2t6-3 5 2l6-3M-9-41H9", "#fff", 1.3);
});

export const basket = motif(() => {
  fill("M-62-70H62L50 0H-50z", "#a86c38");
  times(6, (row) =>
    dashed(
      `M${-58 + row * 2 + (row % 2) * 8} ${row * 11 - 61}H${58 - row * 2}`,
      "#e8b870",
      8,
      12,
      4,
    ),
  );
  line("M-63-70H63", "#c88c48", 9);
});

export function potted(x: number, y: number, size: number, kind: Kind, colour: string): void {
  bunch(x, y - 92 * size, size, about(0, 4), kind, colour);
  pail(x, y, size, 0, pick(palette("#90a4b4 #90a4b4 #c86c44 #3c8c94 #e8dcc4")));
}
