import { blob, curve, disc, line, taper } from "../../kit/brush.ts";
import { tint, veil } from "../../kit/colour.ts";
import { along, beside, type Point, polar, profile, ring } from "../../kit/geometry.ts";
import { numbers, smooth } from "../../kit/path.ts";
import { about, nth } from "../../kit/random.ts";
import { clip, motif, place, sideways } from "../../kit/sheet.ts";
import { fin } from "../../motifs/fin.ts";

const GIRTH = [0.5, 0.86, 0.98, 1, 0.97, 0.9, 0.78, 0.64, 0.48, 0.33, 0.2];

const flipper = motif((colour: string) => {
  fin(0, 0, "26,-40 66,-62 88,-50 80,-26 50,-6", sideways(colour, "#fff6e8aa"), "#ffffffaa", 1.2);
});

const tail = motif((colour: string) => {
  const paint = sideways(colour, veil(tint(colour, 0.2), 0.9), "#fff6e899");
  blob(
    "-12,-9! 30,-24 74,-56 122,-62 156,-44! 118,-34 84,-4! 116,14 138,44 164,66! 112,66 62,42 24,18 -12,9!",
    paint,
  );
  for (const ray of [
    "70,-44 140,-50",
    "60,-28 112,-38",
    "50,-10 92,-16",
    "50,6 100,14",
    "66,24 128,46",
    "64,34 132,60",
  ])
    curve(`0,0 ${ray}`, "#ffffff99", 1.3);
});

/** A carp seen from above, bent along a spine that runs from its nose to the root of its tail. */
export function koi(spine: string, width: number, skin: string, patches: string[]): void {
  const stations = along(spine, 31);
  const at = (t: number) => nth(stations, Math.round(t * 30));
  const flank = (t: number, side: number) =>
    beside(at(t), (side * width * profile(GIRTH, at(t).t)) / 2);
  const edge = (side: number) => GIRTH.map((_, index) => flank(index / 10, side));
  const nose = beside({ ...at(0), angle: at(0).angle + 90 }, width * 0.11);
  const outline: Point[] = [...edge(-1).reverse(), nose, ...edge(1)];
  const size = width / 100;

  place(22, 34, 1, 0, () => blob(outline, "#03142c77"));
  for (const side of [-1, 1]) {
    for (const [t, share] of [
      [0.2, 1.1],
      [0.56, 0.6],
    ] as const) {
      const [x, y] = flank(t, side * 0.8);
      flipper(x, y, -side * size * share, at(t).angle + (side > 0 ? 190 : -10), skin);
    }
  }
  tail(at(1).x, at(1).y, size * 1.1, at(1).angle, skin);
  blob(outline, skin);
  clip(smooth(outline), () => {
    patches.forEach((colour, index) => {
      const [x, y] = flank((0.09 + index * 0.27) % 0.94, index === 0 ? 0 : about(0, 0.6));
      const radius = width * (index === 0 ? 0.27 : index > 3 ? 0.2 : 0.46);
      blob(ring(x, y, radius, radius, 11, 0.16), colour);
      if (index > 0)
        for (const [dx, dy] of ring(x, y, radius, radius, 3, 0.2))
          blob(ring(dx, dy, radius * 0.4, radius * 0.4, 5, 0.2), colour);
    });
    line(smooth(outline), "#1c3c6030", width * 0.24);
  });
  const scales = stations.slice(6, 28).flatMap(({ t, angle, index }) =>
    (index % 2 ? [-0.72, -0.24, 0.24, 0.72] : [-0.48, 0, 0.48]).map((side) => {
      const [x, y] = flank(t, side);
      const radius = size * 11 * profile(GIRTH, t);
      const [dx, dy] = polar(0, 0, radius, angle + 90);
      return `M${numbers(x - dx, y - dy)}a${numbers(radius * 1.1, radius * 1.1, 0, 0, 1, dx * 2, dy * 2)}`;
    }),
  );
  line(scales.join(""), "#a8603c55", size * 1.6);
  taper(
    [flank(0.32, 0), flank(0.5, 0.2), flank(0.7, 0)],
    veil(tint(skin, 0.6), 0.85),
    1,
    width * 0.11,
    width * 0.07,
    1,
  );
  for (const side of [-1, 1]) {
    const [x, y] = flank(0.07, side * 0.84);
    disc(x, y, size * 6, "#fff0c8");
    disc(x, y, size * 4.4, "#1c1526");
    curve(
      [flank(0.13, side * 0.95), flank(0.18, side * 0.7), flank(0.17, side * 0.35)],
      "#7a301855",
      2,
    );
    taper(
      [flank(0, side * 0.8), flank(0, side * 1.5), flank(0.04, side * 1.5)],
      tint(skin),
      size * 3,
      size * 2,
      0,
    );
  }
}
