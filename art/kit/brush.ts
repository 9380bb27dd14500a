import { veil } from "./colour.ts";
import type { Points } from "./geometry.ts";
import { numbers, round, smooth, straight, swollen } from "./path.ts";
import { mark, outwards } from "./sheet.ts";

export function fill(path: string, paint: string): void {
  mark(`<path d="${path}" fill="${paint}"/>`);
}

export function line(path: string, paint: string, width: number): void {
  mark(`<path d="${path}" stroke="${paint}" stroke-width="${round(width)}"/>`);
}

export function outlined(path: string, paint: string, edge: string, width: number): void {
  mark(`<path d="${path}" fill="${paint}" stroke="${edge}" stroke-width="${round(width)}"/>`);
}

/** Stitches, stripes or rungs: a line broken into square-ended dashes. */
export function dashed(path: string, paint: string, width: number, dash: number, gap = dash): void {
  const dashes = `stroke-dasharray="${numbers(dash, gap)}" stroke-linecap="butt"`;
  mark(`<path d="${path}" stroke="${paint}" stroke-width="${round(width)}" ${dashes}/>`);
}

export const blob = (outline: Points, paint: string) => fill(smooth(outline), paint);
export const poly = (outline: Points, paint: string) => fill(straight(outline), paint);
export const curve = (spine: Points, paint: string, width: number) =>
  line(smooth(spine, false), paint, width);
export const rule = (spine: Points, paint: string, width: number) =>
  line(straight(spine, false), paint, width);

/** A brush stroke that passes through each of the widths in turn. */
export function taper(spine: Points, paint: string, ...widths: number[]): void {
  blob(swollen(spine, widths), paint);
}

export function rect(
  x: number,
  y: number,
  width: number,
  height: number,
  paint: string,
  radius = 0,
) {
  if (radius === 0) {
    fill(`M${numbers(x, y)}h${numbers(width)}v${numbers(height)}h${numbers(-width)}z`, paint);
    return;
  }
  const size = `width="${round(width)}" height="${round(height)}" rx="${round(radius)}"`;
  mark(`<rect x="${round(x)}" y="${round(y)}" ${size} fill="${paint}"/>`);
}

export function ellipse(x: number, y: number, rx: number, ry = rx): string {
  const half = (direction: number) => numbers(rx, ry, 0, 0, 1, direction * round(rx) * 2, 0);
  return `M${numbers(x - rx, y)}a${half(1)} ${half(-1)}z`;
}

export function oval(x: number, y: number, rx: number, ry: number, paint: string): void {
  fill(ellipse(x, y, rx, ry), paint);
}

export function disc(x: number, y: number, radius: number, paint: string): void {
  mark(`<circle cx="${round(x)}" cy="${round(y)}" r="${round(radius)}" fill="${paint}"/>`);
}

export function glow(x: number, y: number, radius: number, colour: string, strength = 0.6): void {
  const falloff = [1, 0.45, 0.15, 0].map((share) => veil(colour, share * strength));
  disc(x, y, radius, outwards(...falloff));
}

export function eye(x: number, y: number, radius: number, iris = "#fff6dc"): void {
  disc(x, y, radius, iris);
  disc(x, y, radius * 0.68, "#1c1526");
  disc(x + radius * 0.25, y - radius * 0.28, radius * 0.22, "#fff");
}
