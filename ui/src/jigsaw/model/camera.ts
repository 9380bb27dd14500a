// Which part of the table is on the surface. Points on the surface are in CSS pixels.
import type { Camera as SavedCamera } from "../../bindings/jigsaw/Camera";
import {
  between,
  centreOf,
  clamp,
  type Extent,
  grown,
  heightOf,
  minus,
  plus,
  type Rect,
  times,
  type Vec,
  wayInto,
  widthOf,
} from "./geometry";
import { SIDE } from "./piece";

export interface Camera {
  centre: Vec;
  /** Pixels for each table unit. */
  zoom: number;
}

const MARGIN = 10;
/** The closest zoom shows a piece across this much of the surface's shorter side. */
const LARGEST_PIECE = 0.4;

const middle = (surface: Extent): Vec => ({ x: surface.width / 2, y: surface.height / 2 });
const shorterSide = (surface: Extent): number => Math.min(surface.width, surface.height);

export function toSurface(camera: Camera, surface: Extent, point: Vec): Vec {
  return plus(times(minus(point, camera.centre), camera.zoom), middle(surface));
}

export function toTable(camera: Camera, surface: Extent, point: Vec): Vec {
  return plus(times(minus(point, middle(surface)), 1 / camera.zoom), camera.centre);
}

export function inView(camera: Camera, surface: Extent): Rect {
  const far = { x: surface.width, y: surface.height };
  return between(toTable(camera, surface, { x: 0, y: 0 }), toTable(camera, surface, far));
}

export function fitted(rect: Rect, surface: Extent): Camera {
  const room = (length: number): number => Math.max(length - 2 * MARGIN, 1);
  const zoom = Math.min(room(surface.width) / widthOf(rect), room(surface.height) / heightOf(rect));
  return { centre: centreOf(rect), zoom };
}

function allowedZoom(zoom: number, surface: Extent, bounds: Rect): number {
  const closest = (shorterSide(surface) * LARGEST_PIECE) / SIDE;
  return clamp(zoom, fitted(bounds, surface).zoom, closest);
}

/** Keeps the table in sight, and at a size that can be used. */
export function limited({ centre, zoom }: Camera, surface: Extent, bounds: Rect): Camera {
  const onTable = plus(centre, wayInto(between(centre, centre), bounds));
  return { centre: onTable, zoom: allowedZoom(zoom, surface, bounds) };
}

/** The nearest camera that is no further out than `rect`, and shows as much of it as it can. */
export function framing(camera: Camera, surface: Extent, rect: Rect): Camera {
  const whole = fitted(rect, surface);
  const zoom = Math.max(camera.zoom, whole.zoom);
  const along = (axis: "x" | "y", length: number, room: number): number => {
    const leeway = Math.max(0, length - (room - 2 * MARGIN) / zoom) / 2;
    return clamp(camera.centre[axis], whole.centre[axis] - leeway, whole.centre[axis] + leeway);
  };
  const x = along("x", widthOf(rect), surface.width);
  return { centre: { x, y: along("y", heightOf(rect), surface.height) }, zoom };
}

/** What is under the point `about` stays under it. */
export function zoomed(
  camera: Camera,
  surface: Extent,
  bounds: Rect,
  about: Vec,
  by: number,
): Camera {
  const zoom = allowedZoom(camera.zoom * by, surface, bounds);
  const offset = times(minus(about, middle(surface)), 1 / zoom);
  return { centre: minus(toTable(camera, surface, about), offset), zoom };
}

/** The table follows a hand that moves by these pixels. */
export function panned({ centre, zoom }: Camera, by: Vec): Camera {
  return { centre: minus(centre, times(by, 1 / zoom)), zoom };
}

/** The least change that brings `rect` into view, or `undefined` if it is in view. */
export function revealing(camera: Camera, surface: Extent, rect: Rect): Camera | undefined {
  const wide = fitted(rect, surface);
  if (wide.zoom < camera.zoom) return wide;
  const view = inView(camera, surface);
  const { x, y } = wayInto(rect, view);
  if (x === 0 && y === 0) return undefined;
  const way = wayInto(rect, grown(view, -MARGIN / camera.zoom));
  return { centre: minus(camera.centre, way), zoom: camera.zoom };
}

export function partWay(from: Camera, to: Camera, share: number): Camera {
  const centre = plus(from.centre, times(minus(to.centre, from.centre), share));
  return { centre, zoom: 1 / (1 / from.zoom + (1 / to.zoom - 1 / from.zoom) * share) };
}

export function toSaved({ centre, zoom }: Camera, surface: Extent): SavedCamera {
  const span = Math.round(shorterSide(surface) / zoom);
  return { centre: [Math.round(centre.x), Math.round(centre.y)], span };
}

export function fromSaved({ centre: [x, y], span }: SavedCamera, surface: Extent): Camera {
  return { centre: { x, y }, zoom: shorterSide(surface) / span };
}
