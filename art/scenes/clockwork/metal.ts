import { dashed, disc, ellipse, line, outlined, oval } from "../../kit/brush.ts";
import { palette, shade, tint, veil } from "../../kit/colour.ts";
import { lerp, points, polar, times } from "../../kit/geometry.ts";
import { numbers, straight } from "../../kit/path.ts";
import { between, nth } from "../../kit/random.ts";
import { layers, motif, spreading } from "../../kit/sheet.ts";

export const BRASS = palette("#fbe9a0 #dcae48 #9c6c20 #5c3810");
export const COPPER = palette("#fcc8a0 #d87c48 #944024 #50200f");
export const STEEL = palette("#e8f0f4 #9cb0c0 #586c88 #242c44");
export const VERDIGRIS = palette("#b8ecd4 #58b0a0 #287074 #103840");

export const sheen = (metal: string[]) =>
  spreading(0.25, 0.15, [nth(metal, 0), nth(metal, 1), nth(metal, 2), nth(metal, 1)]);

/** A flat part with a shadow, a dark lower edge and a bright upper one. */
export function plate(path: string, metal: string[], lift = 10): void {
  layers(path, [
    [lift * 0.7, lift * 1.2, "#04061866"],
    [1.6, 3, nth(metal, 3)],
    [-1.2, -1.4, nth(metal, 0)],
    [0, 0, sheen(metal)],
  ]);
}

/** A circle drawn the other way round, which cuts a hole in the path that it is added to. */
export const hole = (x: number, y: number, radius: number) =>
  `M${numbers(x - radius, y)}a${numbers(radius, radius, 0, 0, 0, radius * 2, 0, radius, radius, 0, 0, 0, -radius * 2, 0)}z`;

export const screw = motif(() => {
  disc(0, 0, 11, "#3c2810");
  disc(0, 0, 9, spreading(0.3, 0.2, palette("#b8d0fc #3c5cc0 #141c58")));
  line("M-8 0h16", "#0c1030", 2.4);
});

export const jewel = motif((colour: string) => {
  outlined(ellipse(0, 0, 15), sheen(BRASS), nth(BRASS, 3), 1.2);
  disc(0, 0, 10, spreading(0.6, 0.7, [tint(colour, 0.3), colour, shade(colour, 0.7)]));
  oval(-3, -4, 3.4, 2.4, "#ffffffdd");
});

const TOOTH = 24;

/** A wheel with windows between its spokes, which sweep round by `sweep` degrees. */
export function gear(
  x: number,
  y: number,
  radius: number,
  metal: string[],
  spokes: number,
  sweep = 0,
): void {
  const count = Math.round((radius * 2 * Math.PI) / TOOTH);
  const start = between(0, 360);
  const teeth = times(count, (index) =>
    points("0,-8 0.2,8 0.44,8 0.64,-8").map(([share, out]) =>
      polar(x, y, radius + out, start + ((index + share) * 360) / count),
    ),
  ).flat();
  const [hub, rim] = [radius * 0.3, radius * 0.84 - 10];
  const windows = times(spokes, (index) => {
    const at = (across: number, out: number) => {
      const reach = lerp(hub, rim, out);
      const margin = ((3 + radius * 0.04) / reach) * 57;
      return polar(
        x,
        y,
        reach,
        start +
          (index * 360) / spokes +
          lerp(margin, 360 / spokes - margin, across) +
          sweep * out * out,
      );
    };
    return straight([
      ...times(5, (_, t) => at(1, t)),
      ...times(9, (_, t) => at(1 - t, 1)),
      ...times(5, (_, t) => at(0, 1 - t)),
      at(0.5, 0),
    ]);
  });
  plate(straight(teeth) + windows.join(""), metal);
  line(ellipse(x, y, radius - 13) + ellipse(x, y, hub * 0.86), veil(nth(metal, 3), 0.6), 1.2);
  if (radius > 100) dashed(ellipse(x, y, radius * 0.92 - 12), veil(nth(metal, 3), 0.55), 5, 1.5, 6);
  plate(ellipse(x, y, hub * 0.62), metal === STEEL ? BRASS : STEEL, 4);
  if (spokes % 2) jewel(x, y, radius / 130, 0, "#d81c48");
  else screw(x, y, radius / 110, start);
}
