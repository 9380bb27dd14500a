// Robes, hair and trim are all bands: the strip between two curves, with a pattern that bends with it.
import type { Mark } from "../marks";
import { circle } from "../shapes";
import { flat, GOLD, INK, line, solid } from "./pen";

/** A cubic Bézier curve's four points, as x and y in turn. */
export type Curve = readonly [number, number, number, number, number, number, number, number];
/** Along a band and across it, each from 0 to 1. */
type Spot = readonly [along: number, across: number];
type Motif = readonly (readonly Spot[])[];

export interface Weave {
  ground: string;
  pattern?: keyof typeof MOTIFS | "pearls" | "strands";
  thread?: string;
  /** A bead at the middle of each motif. */
  bead?: string;
}

const spots = (...flat: number[]): Spot[] =>
  flat.flatMap((along, at) => (at % 2 ? [] : [[along, flat[at + 1] ?? 0] as const]));

const MOTIFS = {
  lozenges: [spots(0.02, 0.5, 0.5, 0.06, 0.98, 0.5, 0.5, 0.94)],
  teeth: [spots(0, 0, 0.5, 0.9, 1, 0)],
  chevrons: [spots(0, 0, 0.5, 0.5, 0, 1, 0.42, 1, 0.92, 0.5, 0.42, 0)],
  bars: [spots(0.3, 0, 0.7, 0, 0.7, 1, 0.3, 1)],
  checks: [spots(0, 0, 0.5, 0, 0.5, 0.5, 0, 0.5), spots(0.5, 0.5, 1, 0.5, 1, 1, 0.5, 1)],
  ermine: [
    spots(0.36, 0.5, 0.8, 0.32, 0.72, 0.46, 0.92, 0.5, 0.72, 0.54, 0.8, 0.68),
    spots(0.14, 0.5, 0.23, 0.41, 0.32, 0.5, 0.23, 0.59),
  ],
  leaves: [
    spots(0.9, 0.5, 0.75, 0.2, 0.2, 0.1, 0.4, 0.4),
    spots(0.9, 0.5, 0.75, 0.8, 0.2, 0.9, 0.4, 0.6),
  ],
  stars: [
    spots(
      0.06,
      0.5,
      0.38,
      0.38,
      0.5,
      0.06,
      0.62,
      0.38,
      0.94,
      0.5,
      0.62,
      0.62,
      0.5,
      0.94,
      0.38,
      0.62,
    ),
  ],
} satisfies Record<string, Motif>;

const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** The curve that lies this share of the way from one to the other. */
export function between(from: Curve, to: Curve, share: number): Curve {
  const at = (index: number): number => mix(from[index] ?? 0, to[index] ?? 0, share);
  return [at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7)];
}

function pointOn([x0, y0, x1, y1, x2, y2, x3, y3]: Curve, t: number): [number, number] {
  const along = (a: number, b: number, c: number, d: number): number =>
    (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t ** 2 * c + t ** 3 * d;
  return [+along(x0, x1, x2, x3).toFixed(1), +along(y0, y1, y2, y3).toFixed(1)];
}

const trace = ([x, y, ...rest]: Curve): string => `M${x} ${y}C${rest.join(" ")}`;

function outline(from: Curve, [x0, y0, x1, y1, x2, y2, x3, y3]: Curve): string {
  return `${trace(from)}L${x3} ${y3}C${x2} ${y2} ${x1} ${y1} ${x0} ${y0}Z`;
}

/** The pattern comes `repeats` times along the band, in `lanes` side by side. */
export function band(from: Curve, to: Curve, weave: Weave, repeats = 6, lanes = 1): Mark[] {
  const { ground, pattern, thread = INK, bead } = weave;
  const cells = Array.from({ length: repeats * lanes }, (_, cell) => ([along, across]: Spot) => {
    const lane = between(from, to, (Math.floor(cell / repeats) + across) / lanes);
    return pointOn(lane, ((cell % repeats) + along) / repeats);
  });
  const dots = (radius: number): string =>
    cells.map((at) => circle(...at([0.5, 0.5]), radius)).join("");
  const marks = [flat(outline(from, to), ground)];
  if (pattern === "strands") {
    const strands = cells.map((_, n) => trace(between(from, to, (n + 1) / (cells.length + 1))));
    marks.push(line(strands.join(""), 0.8, thread));
  } else if (pattern === "pearls") {
    marks.push(flat(dots(1.7), thread));
  } else if (pattern) {
    const shapes = cells.flatMap((at) => MOTIFS[pattern].map((it) => `M${it.map(at).join("L")}Z`));
    marks.push(flat(shapes.join(""), thread));
  }
  if (bead) marks.push(flat(dots(1.5), bead));
  return [...marks, line(outline(from, to), 1.1)];
}

/** A band between two plain borders. */
export function braid(from: Curve, to: Curve, weave: Weave, repeats: number, edge = GOLD): Mark[] {
  const inner = band(between(from, to, 0.18), between(from, to, 0.82), weave, repeats);
  return [solid(outline(from, to), edge), ...inner];
}
