import { blob, curve, disc, line, taper } from "../../kit/brush.ts";
import { tint, veil } from "../../kit/colour.ts";
import { along, beside, type Point, profile, ring } from "../../kit/geometry.ts";
import { smooth, straight } from "../../kit/path.ts";
import { about, nth, pick } from "../../kit/random.ts";
import { clip, motif, place, sideways } from "../../kit/sheet.ts";
import { fin } from "../../motifs/fin.ts";

const GIRTH = [0.42, 0.82, 0.97, 1, 0.97, 0.9, 0.78, 0.64, 0.48, 0.33, 0.2];

const scale = motif((colour: string) => line("M0-7q9 7 0 14", colour, 1.3));

const flipper = motif((colour: string) => {
  fin(0, 0, "26,-40 66,-62 88,-50 80,-26 50,-6", sideways(colour, "#fff6e8aa"), "#ffffffaa", 1.2);
});

const tail = motif((colour: string) => {
  fin(
    -14,
    0,
    "40,-30 96,-60 138,-52! 112,-26 84,0! 116,22 146,54! 96,54 40,26",
    sideways(colour, veil(colour, 0.85), "#fff6e888"),
    "#ffffff99",
    1.3,
  );
});

/** A carp seen from above, bent along a spine that runs from its nose to the root of its tail. */
export function koi(spine: string, width: number, skin: string, patches: string[]): void {
  const stations = along(spine, 31);
  const at = (t: number) => nth(stations, Math.round(t * 30));
  const flank = (t: number, side: number) =>
    beside(at(t), (side * width * profile(GIRTH, at(t).t)) / 2);
  const edge = (side: number) => GIRTH.map((_, index) => flank(index / 10, side));
  const nose = beside({ ...at(0), angle: at(0).angle + 90 }, width * 0.14);
  const outline: Point[] = [nose, ...edge(1), ...edge(-1).reverse()];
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
      blob(ring(x, y, radius, radius, 11, 0.2), colour);
    });
    line(smooth(outline), "#1c3c6030", width * 0.24);
  });
  for (const { t, angle, index } of stations.slice(6, 28)) {
    for (const side of index % 2 ? [-0.75, -0.25, 0.25, 0.75] : [-0.5, 0, 0.5]) {
      const [x, y] = flank(t, side);
      scale(x, y, size * 1.6 * profile(GIRTH, t), angle, pick(["#ffffff77", "#7a301844"]));
    }
  }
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
    disc(x, y, size * 7, "#fff0c8");
    disc(x, y, size * 5, "#1c1526");
    curve(
      [flank(0.13, side * 0.95), flank(0.18, side * 0.7), flank(0.17, side * 0.35)],
      "#7a301855",
      2,
    );
    line(straight([flank(0, side * 0.8), flank(0.02, side * 1.8)], false), tint(skin), 2);
  }
}
