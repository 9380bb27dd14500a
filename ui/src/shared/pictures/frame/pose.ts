// How a picture lies behind a puzzle's window, which it always fills.
import type { Framing } from "../../../bindings/Framing";

/** A framing's edges are in these parts of the picture. */
export const WHOLE = 10_000;
export const MOST_ZOOM = 5;

export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are the point in the middle of the window, as shares of the turned picture. */
export interface Pose extends Point {
  /** Quarter turns, clockwise. */
  turns: number;
  zoom: number;
}

/** The shares of the turned picture that the window covers before any zoom. One of them is 1. */
export type Cover = Point;

export const CENTRED: Pose = { x: 0.5, y: 0.5, turns: 0, zoom: 1 };

const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));

/** Each aspect is a width over a height. */
export function coverOf(pictureAspect: number, windowAspect: number): Cover {
  const ratio = windowAspect / pictureAspect;
  return { x: Math.min(1, ratio), y: Math.min(1, 1 / ratio) };
}

/** The nearest pose that leaves no part of the window empty. */
export function settled(pose: Pose, cover: Cover): Pose {
  const zoom = clamp(pose.zoom, 1, MOST_ZOOM);
  const [across, down] = [cover.x / zoom / 2, cover.y / zoom / 2];
  const [x, y] = [clamp(pose.x, across, 1 - across), clamp(pose.y, down, 1 - down)];
  return { x, y, turns: pose.turns, zoom };
}

/** Moves the picture by these shares of the window. */
export function moved(pose: Pose, cover: Cover, by: Point): Pose {
  const [x, y] = [pose.x - (by.x * cover.x) / pose.zoom, pose.y - (by.y * cover.y) / pose.zoom];
  return settled({ ...pose, x, y }, cover);
}

/** What is under `at`, in shares of the window from its middle, stays there. */
export function zoomed(pose: Pose, cover: Cover, factor: number, at: Point = { x: 0, y: 0 }): Pose {
  const zoom = clamp(pose.zoom * factor, 1, MOST_ZOOM);
  const shift = 1 / pose.zoom - 1 / zoom;
  const [x, y] = [pose.x + at.x * cover.x * shift, pose.y + at.y * cover.y * shift];
  return settled({ ...pose, x, y, zoom }, cover);
}

/** A quarter turn about the middle of the window. It has yet to be settled. */
export function turned({ x, y, turns, zoom }: Pose): Pose {
  return { x: 1 - y, y: x, turns: (turns + 1) % 4, zoom };
}

export function toFraming({ x, y, turns, zoom }: Pose, cover: Cover): Framing {
  const edge = (middle: number, side: number) =>
    clamp(Math.round((middle + side / zoom / 2) * WHOLE), 0, WHOLE);
  const [left, right] = [edge(x, -cover.x), edge(x, cover.x)];
  return { turns, left, top: edge(y, -cover.y), right, bottom: edge(y, cover.y) };
}

export function fromFraming({ turns, left, top, right, bottom }: Framing, cover: Cover): Pose {
  const zoom = Math.min(cover.x / (right - left), cover.y / (bottom - top)) * WHOLE;
  const [x, y] = [(left + right) / 2 / WHOLE, (top + bottom) / 2 / WHOLE];
  return settled({ x, y, turns, zoom }, cover);
}
