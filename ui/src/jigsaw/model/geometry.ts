import type { Point } from "../../bindings/jigsaw/Point";
import type { Rect } from "../../bindings/jigsaw/Rect";

export type { Rect };

export interface Vec {
  x: number;
  y: number;
}

export interface Extent {
  width: number;
  height: number;
}

export const plus = (a: Vec, b: Vec): Vec => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Vec, b: Vec): Vec => ({ x: a.x - b.x, y: a.y - b.y });
export const times = ({ x, y }: Vec, factor: number): Vec => ({ x: x * factor, y: y * factor });
export const distance = (a: Vec, b: Vec): number => Math.hypot(a.x - b.x, a.y - b.y);
export const widthOf = (rect: Rect): number => rect.right - rect.left;
export const heightOf = (rect: Rect): number => rect.bottom - rect.top;

/** As the engine takes it. */
export const wholePoint = ({ x, y }: Vec): Point => [Math.round(x), Math.round(y)];

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** Clockwise about the origin. Quarter turns are exact. */
export function turned({ x, y }: Vec, degrees: number): Vec {
  const exact = degrees % 90 === 0 ? Math.round : Number;
  const angle = (degrees * Math.PI) / 180;
  const [cos, sin] = [exact(Math.cos(angle)), exact(Math.sin(angle))];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

export function between(a: Vec, b: Vec): Rect {
  const [left, right] = a.x < b.x ? [a.x, b.x] : [b.x, a.x];
  const [top, bottom] = a.y < b.y ? [a.y, b.y] : [b.y, a.y];
  return { left, top, right, bottom };
}

/** The rectangle between wherever `move` takes two opposite corners. */
export function mapped(rect: Rect, move: (corner: Vec) => Vec): Rect {
  return between(move({ x: rect.left, y: rect.top }), move({ x: rect.right, y: rect.bottom }));
}

export function shifted(rect: Rect, by: Vec): Rect {
  return mapped(rect, (corner) => plus(corner, by));
}

export function centreOf(rect: Rect): Vec {
  return { x: (rect.left + rect.right) / 2, y: (rect.top + rect.bottom) / 2 };
}

export function grown({ left, top, right, bottom }: Rect, by: number): Rect {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function roundedOut({ left, top, right, bottom }: Rect): Rect {
  const { floor, ceil } = Math;
  return { left: floor(left), top: floor(top), right: ceil(right), bottom: ceil(bottom) };
}

export function union(a: Rect, b: Rect): Rect {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

/** What is in both, which must overlap. */
export function shared(a: Rect, b: Rect): Rect {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function contains(outer: Rect, inner: Rect): boolean {
  const { x, y } = wayInto(inner, outer);
  return (
    x === 0 && y === 0 && widthOf(inner) <= widthOf(outer) && heightOf(inner) <= heightOf(outer)
  );
}

export function overlap(a: Rect, b: Rect): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function holds(rect: Rect, { x, y }: Vec): boolean {
  return x >= rect.left && x <= rect.right && y >= rect.top && y <= rect.bottom;
}

/** The shortest move that brings `inner` inside `outer`. */
export function wayInto(inner: Rect, outer: Rect): Vec {
  return {
    x: Math.max(0, outer.left - inner.left) + Math.min(0, outer.right - inner.right),
    y: Math.max(0, outer.top - inner.top) + Math.min(0, outer.bottom - inner.bottom),
  };
}

/** As `fillRect` and its kin take it. */
export function sides(rect: Rect): [x: number, y: number, width: number, height: number] {
  return [rect.left, rect.top, widthOf(rect), heightOf(rect)];
}
