import { curve, ellipse, fill, line, outlined } from "./brush.ts";
import {
  bounds,
  corners,
  lerp,
  moved,
  type Point,
  type Points,
  polar,
  steps,
  times,
} from "./geometry.ts";
import { smooth, straight, swollen } from "./path.ts";
import { nth } from "./random.ts";

/** Brushes that draw an outline in one ink round whatever they fill. */
export function pen(ink: string, width: number) {
  const path = (outline: string, paint: string) => outlined(outline, paint, ink, width);
  return {
    path,
    blob: (outline: Points, paint: string) => path(smooth(outline), paint),
    poly: (outline: Points, paint: string) => path(straight(outline), paint),
    disc: (x: number, y: number, radius: number, paint: string) =>
      path(ellipse(x, y, radius), paint),
    oval: (x: number, y: number, rx: number, ry: number, paint: string) =>
      path(ellipse(x, y, rx, ry), paint),
    rect: (x: number, y: number, across: number, down: number, paint: string) =>
      path(straight(corners([x, y, across, down])), paint),
    taper: (spine: Points, paint: string, ...widths: number[]) =>
      path(smooth(swollen(spine, widths)), paint),
    curve: (spine: Points) => curve(spine, ink, width),
    line: (strokes: string) => line(strokes, ink, width),
    /** A round-ended tube. */
    tube(spine: Points, paint: string, bore: number): void {
      curve(spine, ink, bore + width * 2);
      curve(spine, paint, bore);
    },
    /** Overlapping shapes with one outline round them all. */
    mass(outlines: string, paint: string): void {
      line(outlines, ink, width * 2);
      fill(outlines, paint);
    },
  };
}

/** Parallel lines that fill a polygon, as an engraver shades it. */
export function hatching(polygon: Points, degrees: number, gap: number): string {
  const level = moved(polygon, 0, 0, 1, -degrees);
  const [, top, , height] = bounds(level);
  const rows = steps(top + gap / 2, top + height, gap).flatMap((y) => {
    const crossings = level
      .flatMap(([ax, ay], index) => {
        const [bx, by] = nth(level, index + 1);
        return ay > y === by > y ? [] : [lerp(ax, bx, (y - ay) / (by - ay))];
      })
      .sort((a, b) => a - b);
    return times(crossings.length / 2, (pair) => {
      const ends = crossings.slice(pair * 2, pair * 2 + 2).map((x): Point => [x, y]);
      return straight(moved(ends, 0, 0, 1, degrees), false);
    });
  });
  return rows.join("");
}

/** Gathers paths by their paint, so that thousands of marks take a few elements. */
export class Batch {
  private readonly paths = new Map<string, string>();

  add(paint: string, path: string): void {
    this.paths.set(paint, (this.paths.get(paint) ?? "") + path);
  }

  fill(): void {
    for (const [paint, path] of this.paths) fill(path, paint);
  }

  stroke(width: number): void {
    for (const [paint, path] of this.paths) line(path, paint, width);
  }
}

/** A star with a point straight up. */
export function star(x: number, y: number, radius: number, rays = 5, waist = 0.45): Point[] {
  return times(rays * 2, (index) =>
    polar(x, y, radius * (index % 2 ? waist : 1), (index * 180) / rays - 90),
  );
}
