import { about, between, nth } from "./random.ts";

export type Point = readonly [x: number, y: number, corner?: boolean];
/** Points, or the same as text: `"0,0 40,10! 20,30"`, where `!` makes a curve turn sharply. */
export type Points = string | readonly Point[];
export type Box = readonly [x: number, y: number, width: number, height: number];

/** A point as two arguments. */
export const xy = ([x, y]: Point) => [x, y] as const;
export const lerp = (from: number, to: number, amount: number) => from + (to - from) * amount;
export const sin = (degrees: number) => Math.sin((degrees * Math.PI) / 180);
export const cos = (degrees: number) => sin(degrees + 90);
export const distance = (a: Point, b: Point) => Math.hypot(b[0] - a[0], b[1] - a[1]);
export const heading = (a: Point, b: Point) =>
  (Math.atan2(b[1] - a[1], b[0] - a[0]) * 180) / Math.PI;

export function polar(x: number, y: number, radius: number, degrees: number): Point {
  return [x + radius * cos(degrees), y + radius * sin(degrees)];
}

export function towards(a: Point, b: Point, amount: number): Point {
  return [lerp(a[0], b[0], amount), lerp(a[1], b[1], amount)];
}

/** Calls `each` with an index, and with a fraction that runs from 0 to 1. */
export function times<T>(count: number, each: (index: number, fraction: number) => T): T[] {
  const length = Math.max(0, Math.round(count));
  return Array.from({ length }, (_, index) => each(index, index / Math.max(1, length - 1)));
}

export function steps(from: number, to: number, step: number): number[] {
  return times(Math.floor((to - from) / step) + 1, (index) => from + index * step);
}

export function points(source: Points): readonly Point[] {
  if (typeof source !== "string") return source;
  return source.split(" ").map((pair) => {
    const [x = "", y = ""] = pair.split(",");
    return [Number.parseFloat(x), Number.parseFloat(y), pair.endsWith("!")];
  });
}

export function ring(x: number, y: number, rx: number, ry: number, count: number, rough = 0) {
  return times(count, (index): Point => {
    const angle = (360 * (index + about(0, rough * 2))) / count;
    const reach = about(1, rough);
    return [x + rx * reach * cos(angle), y + ry * reach * sin(angle)];
  });
}

export function corners([x, y, width, height]: Box): readonly Point[] {
  return points(`${x},${y} ${x + width},${y} ${x + width},${y + height} ${x},${y + height}`);
}

export function bounds(source: Points): Box {
  const xs = points(source).map(([x]) => x);
  const ys = points(source).map(([, y]) => y);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
}

export function contains(outline: Points, [x, y]: Point): boolean {
  const crossings = points(outline).filter(([ax, ay], index, all) => {
    const [bx, by] = nth(all, index - 1);
    return ay > y !== by > y && x < lerp(ax, bx, (y - ay) / (by - ay));
  });
  return crossings.length % 2 === 1;
}

export const within = ([x, y, width, height]: Box): Point => [
  between(x, x + width),
  between(y, y + height),
];

export function inOval(x: number, y: number, rx: number, ry: number): Point {
  const [dx, dy] = polar(0, 0, Math.sqrt(between(0, 1)), between(0, 360));
  return [x + dx * rx, y + dy * ry];
}

/** Evenly but irregularly spaced points inside a polygon, from the back to the front. */
export function scatter(outline: Points, gap: number, rowGap = gap * 0.87): Point[] {
  const polygon = points(outline);
  const [left, top, width, height] = bounds(polygon);
  return steps(top, top + height, rowGap)
    .flatMap((y, row) =>
      steps(left + ((row % 2) * gap) / 2, left + width, gap).map(
        (x): Point => [about(x, gap * 0.35), about(y, rowGap * 0.35)],
      ),
    )
    .filter((point) => contains(polygon, point))
    .sort((a, b) => a[1] - b[1]);
}

export type Bezier = readonly [Point, Point, Point, Point];

/** The cubic segments of a smooth curve through the points. */
export function beziers(source: Points, closed: boolean): Bezier[] {
  const all = points(source);
  const at = (index: number) =>
    nth(all, closed ? index : Math.min(all.length - 1, Math.max(0, index)));
  const handle = (behind: Point, from: Point, to: Point) =>
    polar(from[0], from[1], distance(from, to) * 0.36, heading(from[2] ? from : behind, to));
  return times(all.length - (closed ? 0 : 1), (index) => {
    const [from, to] = [at(index), at(index + 1)];
    return [from, handle(at(index - 1), from, to), handle(at(index + 2), to, from), to];
  });
}

export interface Station {
  x: number;
  y: number;
  angle: number;
  /** How far along the curve, from 0 to 1. */
  t: number;
  index: number;
}

/** Evenly spaced stations on a smooth curve through the points. */
export function along(source: Points, count: number, closed = false): Station[] {
  const fine = beziers(source, closed).flatMap(([a, b, c, d]) =>
    times(24, (_, t) => {
      const middle = towards(b, c, t);
      const early = towards(towards(a, b, t), middle, t);
      return towards(early, towards(middle, towards(c, d, t), t), t);
    }),
  );
  let total = 0;
  const lengths = fine.map((point, index) => {
    total += distance(nth(fine, Math.max(0, index - 1)), point);
    return total;
  });
  return times(count, (index, t) => {
    const next = Math.max(
      1,
      lengths.findIndex((length) => length >= t * total - 1e-6),
    );
    const [from, to] = [nth(fine, next - 1), nth(fine, next)];
    const [x, y] = towards(to, from, (nth(lengths, next) - t * total) / distance(from, to));
    return { x, y, angle: heading(from, to), t, index };
  });
}

/** The point `offset` to the right of a station, seen in the direction of travel. */
export const beside = ({ x, y, angle }: Station, offset: number) => polar(x, y, offset, angle + 90);

/** The value at `t`, from 0 to 1, of a profile given as evenly spaced values. */
export function profile(values: readonly number[], t: number): number {
  const at = Math.min(0.9999, t) * (values.length - 1);
  return lerp(nth(values, at), nth(values, at + 1), at % 1);
}

/** A smooth curve as many short straight steps. */
export function traced(source: Points, count = 80, closed = true): Point[] {
  return along(source, count, closed).map(({ x, y }) => [x, y]);
}

/** Points scaled and turned about the origin, then moved. A negative scale mirrors them. */
export function moved(source: Points, x: number, y: number, scale = 1, turn = 0): Point[] {
  return points(source).map(([across, down, corner]) => {
    const [dx, dy] = [across * scale, down * Math.abs(scale)];
    return [x + dx * cos(turn) - dy * sin(turn), y + dx * sin(turn) + dy * cos(turn), corner];
  });
}

/** The curve that lies `amount` of the way from one curve to another. */
export function blended(from: Points, to: Points, amount: number, count = 12): Point[] {
  const ends = traced(to, count, false);
  return traced(from, count, false).map((start, index) => towards(start, nth(ends, index), amount));
}

/** A value from about -1 to 1 that drifts smoothly across the sheet, turning every `size` units. */
export function drift(x: number, y: number, size: number): number {
  const [u, v] = [(x / size) * 57, (y / size) * 57];
  return (
    (sin(u + 70 * sin(v * 0.8)) + sin(v * 1.3 + 80 * sin(u * 0.7 + 40)) + sin(u * 0.6 - v)) / 2.4
  );
}
