import {
  along,
  beside,
  beziers,
  bounds,
  distance,
  heading,
  type Point,
  type Points,
  points,
  polar,
  profile,
  times,
} from "./geometry.ts";
import { nth } from "./random.ts";

export const round = (value: number, places = 1) => Number(value.toFixed(places));

/** Numbers in the shortest form that SVG reads. */
export function numbers(...values: number[]): string {
  const short = values.map((value) => `${round(value)}`.replace(/^(-?)0\./, "$1."));
  return short.join(" ").replace(/ (?=-)|(?<=\.\d) (?=\.)/g, "");
}

/** Writes relative commands, without letting rounding errors add up. Large shapes get whole units. */
function trace(outline: readonly Point[], command: string, segments: Point[][]): string {
  const [, , width, height] = bounds(outline);
  const places = Math.max(width, height) > 90 ? 0 : 1;
  const snap = ([x, y]: Point): Point => [round(x, places), round(y, places)];
  const start = snap(nth(outline, 0));
  let pen = start;
  const moves = segments.flatMap((segment) => {
    const [x, y] = pen;
    pen = snap(nth(segment, -1));
    return segment.map(snap).flatMap((point) => [point[0] - x, point[1] - y]);
  });
  return `M${numbers(start[0], start[1])}${command}${numbers(...moves)}`;
}

export function straight(source: Points, closed = true): string {
  const all = points(source);
  return (
    trace(
      all,
      "l",
      all.slice(1).map((point) => [point]),
    ) + (closed ? "z" : "")
  );
}

export function smooth(source: Points, closed = true): string {
  const segments = beziers(source, closed).map((segment) => segment.slice(1));
  return trace(points(source), "c", segments) + (closed ? "z" : "");
}

/** Joins clockwise points with outward arcs, like the edge of a cloud. */
export function scalloped(source: Points, closed = true): string {
  const all = points(source).map(([x, y]): Point => [Math.round(x), Math.round(y)]);
  const arcs = all.slice(0, closed ? undefined : -1).map((from, index) => {
    const to = nth(all, index + 1);
    const radius = Math.ceil(distance(from, to) * 0.58);
    return numbers(radius, radius, 0, 0, 1, to[0] - from[0], to[1] - from[1]);
  });
  return `M${nth(all, 0).join(" ")}a${arcs.join(" ")}`;
}

/** The outline of a stroke whose width follows a profile. */
export function swollen(spine: Points, widths: readonly number[]): Point[] {
  const stations = along(spine, Math.max(points(spine).length * 2, widths.length));
  const edge = (side: number) =>
    stations.map((station) => beside(station, (side * profile(widths, station.t)) / 2));
  return [...edge(-1), ...edge(1).reverse()];
}

/** A rectangle with a round top. */
export function arch(x: number, y: number, width: number, height: number): string {
  const [radius, side] = [width / 2, numbers(height - width / 2)];
  return `M${numbers(x, y + height)}v-${side}a${numbers(radius, radius, 0, 0, 1, width, 0)}v${side}z`;
}

/** One path that repeats a curved shape round the origin. */
export function whorl(count: number, shape: Points, start = 0): string {
  const turned = (angle: number) =>
    points(shape).map((point): Point => {
      const [x, y] = polar(0, 0, distance([0, 0], point), heading([0, 0], point) + angle);
      return [x, y, point[2]];
    });
  return times(count, (index) => smooth(turned(start + (360 * index) / count))).join("");
}
