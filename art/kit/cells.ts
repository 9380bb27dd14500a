import { distance, type Point, type Points, points, towards } from "./geometry.ts";
import { nth } from "./random.ts";

/** The part of a convex polygon that is nearer to `site` than to `other`, less half the gap. */
export function nearer(polygon: readonly Point[], site: Point, other: Point, gap: number): Point[] {
  const apart = distance(site, other);
  const beyond = ([x, y]: Point) =>
    ((x - site[0]) * (other[0] - site[0]) + (y - site[1]) * (other[1] - site[1])) / apart -
    (apart - gap) / 2;
  return polygon.flatMap((from, index) => {
    const to = nth(polygon, index + 1);
    const [a, b] = [beyond(from), beyond(to)];
    return [...(a <= 0 ? [from] : []), ...(a * b < 0 ? [towards(from, to, a / (a - b))] : [])];
  });
}

/** Breaks a convex outline into one cell round each site, like shards, scales or paving. */
export function cells(sites: Points, outline: Points, gap = 0) {
  const all = points(sites);
  return all
    .map((site) => ({
      site,
      edge: all
        .filter((other) => other !== site)
        .reduce((cell, other) => nearer(cell, site, other, gap), points(outline)),
    }))
    .filter(({ edge }) => edge.length > 2);
}

/** A polygon drawn in towards a point. */
export const shrunk = (edge: Points, centre: Point, share: number) =>
  points(edge).map((corner) => towards(centre, corner, share));
