import { blob, curve, fill, line, taper } from "../kit/brush.ts";
import { ramp, shade, tint } from "../kit/colour.ts";
import {
  along,
  heading,
  inOval,
  type Point,
  type Points,
  ring,
  sin,
  times,
} from "../kit/geometry.ts";
import { scalloped } from "../kit/path.ts";
import { about, pick } from "../kit/random.ts";
import { motif } from "../kit/sheet.ts";
import { dots, flecks } from "../kit/texture.ts";

/** A leaf 100 long that points right from its stalk. */
export const leaf = motif((colour: string) => {
  fill("M0 0C18-32 62-30 100 0 62 28 18 30 0 0", colour);
  fill("M0 0Q50-4 100 0C62 28 18 30 0 0", shade(colour, 0.18));
  line(
    "M0 0Q50-4 92 0M18-1l16-15M36-2l16-14M56-2l12-9M18-1l16 16M36-2l16 15M56-2l12 11",
    tint(colour, 0.25),
    1.6,
  );
});

/** A stem with leaves on alternate sides. */
export function spray(spine: Points, count: number, size: number, greens: string[], stem: string) {
  taper(spine, stem, size * 9, size * 3);
  for (const { x, y, angle, index, t } of along(spine, count).slice(1)) {
    const side = t === 1 ? 0 : (index % 2) * 2 - 1;
    leaf(x, y, about(size, size * 0.15), angle + side * about(48, 14), pick(greens));
  }
}

/** A mass of leaves of radius 50, lit from above. Its tones run from dark to light. */
export const bush = motif((tones: string[]) => {
  fill(scalloped(ring(0, 0, 45, 38, 13, 0.1)), ramp(tones, 0));
  times(4, (_, t) => {
    const spots = times(46 - t * 24, () => inOval(t * 9, -t * 19, 44 - t * 18, 37 - t * 22));
    flecks(spots, [ramp(tones, 0.2 + t * 0.8)], 13, 0.5, (spot) =>
      about(heading([0, -14], spot), 85),
    );
  });
});

/** A mass of small flowers of radius 50, lit from above. Its tones run from dark to light. */
export const blossoms = motif((tones: string[]) => {
  fill(scalloped(ring(0, 2, 44, 30, 11, 0.16)), ramp(tones, 0));
  times(4, (_, t) => {
    dots(
      times(60 - t * 26, () => inOval(0, -t * 15, 52 - t * 14, 36 - t * 16)),
      [ramp(tones, 0.25 + t * 0.75)],
      8 - t * 3,
    );
  });
});

export const cypress = motif((colour: string) => {
  blob("0,-100! 9,-66 14,-24 8,0 -8,0 -14,-24 -9,-66", shade(colour, 0.3));
  flecks(
    times(26, () => inOval(3, -38, 7, 38)),
    [colour, tint(colour, 0.18)],
    15,
    0.25,
    [-85, 10],
  );
});

/** A fern or palm frond: narrow leaflets in pairs along a rib. */
export function frond(spine: Points, pairs: number, reach: number, colour: string, plump = 0.17) {
  const stations = along(spine, pairs + 2).slice(2);
  for (const side of [-1, 1]) {
    const blades = stations.map(({ x, y, angle, t }) => {
      const length = reach * (0.2 + 0.8 * sin(35 + t * 143));
      const lean = angle + side * about(72 - t * 42, 3);
      const [dx, dy] = [length * sin(lean + 90), length * sin(lean)];
      const bulge: Point = [dy * plump, -dx * plump];
      const moves = [
        dx / 2 + bulge[0],
        dy / 2 + bulge[1],
        dx,
        dy,
        -dx / 2 - bulge[0],
        -dy / 2 - bulge[1],
        -dx,
        -dy,
      ];
      return `M${Math.round(x)} ${Math.round(y)}q${moves.map(Math.round).join(" ")}`;
    });
    fill(blades.join(""), side < 0 ? colour : shade(colour, 0.16));
  }
  curve(spine, tint(colour, 0.22), Math.max(1, reach / 32));
}
