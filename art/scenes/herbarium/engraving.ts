import { curve, line, poly, taper } from "../../kit/brush.ts";
import { palette, shade, tint, veil } from "../../kit/colour.ts";
import {
  along,
  beside,
  bounds,
  contains,
  distance,
  moved,
  type Point,
  type Points,
  polar,
  profile,
  sin,
  steps,
  times,
  towards,
  traced,
} from "../../kit/geometry.ts";
import { smooth, straight } from "../../kit/path.ts";
import { pen } from "../../kit/pen.ts";
import { about, between, nth, pick } from "../../kit/random.ts";
import { downwards, sideways, spreading } from "../../kit/sheet.ts";
import { whole } from "../../kit/texture.ts";

export const SEPIA = "#3c2c20";
export const burin = pen(SEPIA, 1.1);
export const GREENS = palette("#5c8a48 #74994c #487c58 #86a45c");

export function stem(spine: Points, width: number, colour = "#86a050"): void {
  burin.taper(traced(spine, 9, false), colour, width, width * 0.8, width * 0.55);
  curve(moved(spine, width * 0.2, 0), "#3c4c2066", width * 0.22);
}

/** A veined leaf, shaded on one side with fine lines. `teeth` is how deeply its edge is cut, from 0 to 1. */
export function blade(spine: Points, width: number, colour: string, teeth = 0.1, count = 31): void {
  const stations = along(spine, count);
  const half = (t: number) => (width / 2) * profile([0.04, 0.7, 0.98, 1, 0.84, 0.52, 0], t);
  const edge = (side: number) =>
    stations.map((station): Point => {
      const cut = station.index % 2 ? 1 : 1 - teeth;
      const [x, y] = beside(station, side * half(station.t) * cut);
      return polar(x, y, station.index % 2 ? teeth * half(station.t) * 0.6 : 0, station.angle);
    });
  const rib = stations.map(({ x, y }): Point => [x, y]);
  const [lit, dark] = [edge(-1), edge(1)];
  burin.poly([...lit, ...[...dark].reverse()], downwards(tint(colour, 0.35), colour));
  poly([...rib, ...[...dark].reverse()], "#143c2838");
  const fine = along(spine, distance(nth(rib, 0), nth(rib, -1)) / 4.5);
  const strokes = fine.slice(0, -4).map((at) => {
    const ahead = nth(fine, at.index + 3);
    return straight(
      [beside(at, 2), beside(ahead, half(ahead.t) * (1 - teeth) * between(0.5, 0.9))],
      false,
    );
  });
  line(strokes.join(""), "#1c2c1866", 0.6);
  const veins = [lit, dark].flatMap((side) =>
    steps(1, count - 6, 4).map((at) =>
      smooth(
        [
          nth(rib, at),
          towards(nth(rib, at + 2), nth(side, at + 2), 0.55),
          towards(nth(rib, at + 4), nth(side, at + 4), 0.92),
        ],
        false,
      ),
    ),
  );
  line(veins.join(""), "#24381c99", 0.9);
  taper(spine, tint(colour, 0.55), 3.5, 2, 0.5);
}

/** The same, from a point in a direction, with a slight bend. */
export function leafAt(
  x: number,
  y: number,
  length: number,
  degrees: number,
  plump = 0.45,
  teeth = 0.1,
): void {
  blade(
    moved(`0,0 50,${about(0, 8)} 100,${about(0, 8)}`, x, y, length / 100, degrees),
    length * plump,
    pick(GREENS),
    teeth,
    length > 120 ? 31 : 19,
  );
}

/** A long strap of a leaf with parallel veins. */
export function strap(spine: Points, width: number, colour: string): void {
  burin.taper(
    spine,
    sideways(tint(colour, 0.3), colour, shade(colour, 0.15)),
    width * 0.7,
    width,
    width,
    width * 0.7,
    0,
  );
  const stations = along(spine, 8);
  line(
    [-0.3, -0.1, 0.08, 0.2, 0.3]
      .map((side) =>
        smooth(
          stations.map((at) => beside(at, side * width * profile([0.7, 1, 1, 0.7, 0], at.t))),
          false,
        ),
      )
      .join(""),
    "#1c382c77",
    0.7,
  );
}

/** A petal that spreads from a root to a ruffled edge. Its tones run from the root outwards. */
export function petal(root: Point, rim: Points, tones: string[], ruffle = 3): void {
  const edge = along(rim, 22).map((at) => beside(at, about(0, ruffle) * sin(at.t * 180)));
  const start: Point = [root[0], root[1], true];
  const [x, y, width, height] = bounds([root, ...edge]);
  burin.blob([start, ...edge], spreading((root[0] - x) / width, (root[1] - y) / height, tones));
  const veins = along(rim, 34)
    .slice(2, -2)
    .filter((tip) =>
      times(4, (step) => towards(root, [tip.x, tip.y], 0.2 + step * 0.2)).every((at) =>
        contains([root, ...edge], at),
      ),
    )
    .map((tip) => {
      const end = towards(root, [tip.x, tip.y], between(0.55, 0.95));
      const bow = towards(towards(root, end, 0.5), nth(edge, Math.round(tip.t) * 21), 0.08);
      return `M${whole(root[0], root[1])}Q${whole(bow[0], bow[1], end[0], end[1])}`;
    });
  line(veins.join(""), veil(shade(nth(tones, 2), 0.45), 0.55), 0.7);
}
