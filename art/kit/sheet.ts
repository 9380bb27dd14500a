import type { Box, Point } from "./geometry.ts";
import { numbers, round } from "./path.ts";
import { seed } from "./random.ts";

export const PAGE = [0, 0, 1600, 1200] as const;
export const UPRIGHT = [0, 0, 1200, 1600] as const;
export const SQUARE = [0, 0, 1400, 1400] as const;
export const PANORAMA = [0, 0, 2000, 1000] as const;

export type Drawing = () => void;
export type Scene = readonly [page: Box, draw: Drawing];

let marks: string[] = [];
let definitions: string[] = [];
let ids = new Map<string, string>();

export function mark(element: string): void {
  marks.push(element);
}

function capture(draw: Drawing): string {
  const outer = marks;
  marks = [];
  draw();
  const inner = marks.join("");
  marks = outer;
  return inner;
}

/** The id of a definition, which is made the first time that its key is asked for. */
function define(tag: string, attributes: string, key: string, content = () => key): string {
  const known = ids.get(tag + attributes + key);
  if (known) return known;
  const id = `a${ids.size.toString(36)}`;
  ids.set(tag + attributes + key, id);
  const element = `<${tag} id="${id}"${attributes}>${content()}</${tag}>`;
  definitions.push(element);
  return id;
}

function transform(x: number, y: number, scale: number, turn: number): string {
  const size = `${Math.abs(round(scale, 2))}`.replace(/^0\./, ".");
  const turned = Math.round(turn) === 0 ? "" : `rotate(${Math.round(turn)})`;
  const scaled = scale === 1 ? "" : `scale(${scale < 0 ? `-${size} ` : ""}${size})`;
  return `transform="translate(${numbers(Math.round(x), Math.round(y))})${turned}${scaled}"`;
}

/** Draws about a new origin. A negative scale mirrors left and right. */
export function place(x: number, y: number, scale: number, turn: number, draw: Drawing): void {
  mark(`<g ${transform(x, y, scale, turn)}>${capture(draw)}</g>`);
}

/** Draws about a new origin with each axis scaled separately. */
export function stretch(x: number, y: number, across: number, down: number, draw: Drawing): void {
  const matrix = [across, 0, 0, down, x, y].map((value) => round(value, 2)).join(" ");
  mark(`<g transform="matrix(${matrix})">${capture(draw)}</g>`);
}

/** Draws about a new origin, on a plane whose axes run along the two given steps. */
export function slant(origin: Point, across: Point, down: Point, draw: Drawing): void {
  const matrix = [across, down, origin].flatMap(([x, y]) => [round(x, 3), round(y, 3)]).join(" ");
  mark(`<g transform="matrix(${matrix})">${capture(draw)}</g>`);
}

/** Draws something once and shows it again in its mirror image about x = 0. */
export function mirrored(draw: Drawing): void {
  const id = define("g", "", capture(draw));
  mark(`<use href="#${id}"/><use href="#${id}" transform="scale(-1 1)"/>`);
}

/** Draws something once and repeats it round the origin. */
export function rosette(count: number, draw: Drawing, start = 0): void {
  const id = define("g", "", capture(draw));
  for (let index = 0; index < count; index++) {
    mark(`<use href="#${id}" transform="rotate(${round(start + (360 * index) / count)})"/>`);
  }
}

/** Stores a shape once, and fills it several times over at small offsets. */
export function layers(
  path: string,
  coats: readonly (readonly [x: number, y: number, paint: string])[],
): void {
  const id = define("path", ` d="${path}"`, "");
  for (const [x, y, paint] of coats)
    mark(`<use href="#${id}" x="${round(x)}" y="${round(y)}" fill="${paint}"/>`);
}

export function clip(path: string, draw: Drawing): void {
  const id = define("clipPath", "", `<path d="${path}"/>`);
  mark(`<g clip-path="url(#${id})">${capture(draw)}</g>`);
}

let motifCount = 0;

/**
 * A drawing that is stored once for each set of options, however often it is placed.
 * WebKit copies its elements for every placing, so a motif within a motif must have very few.
 */
export function motif<Options extends unknown[]>(draw: (...options: Options) => void) {
  const name = motifCount++;
  return (x: number, y: number, scale: number, turn: number, ...options: Options): void => {
    const key = JSON.stringify([name, options]);
    const id = define("g", "", key, () => capture(() => draw(...options)));
    const moved = `x="${Math.round(x)}" y="${Math.round(y)}"`;
    mark(
      `<use href="#${id}" ${scale === 1 && turn === 0 ? moved : transform(x, y, scale, turn)}/>`,
    );
  };
}

function gradient(tag: string, attributes: string, colours: readonly string[]): string {
  const stops = colours.map((colour, index) => {
    const alpha = colour.slice(7);
    const opacity = alpha && ` stop-opacity="${round(Number.parseInt(alpha, 16) / 255, 2)}"`;
    const offset = round(index / (colours.length - 1), 2);
    return `<stop offset="${offset}" stop-color="${colour.slice(0, 7)}"${opacity}/>`;
  });
  return `url(#${define(tag, attributes, stops.join(""))})`;
}

export const downwards = (...colours: string[]) =>
  gradient("linearGradient", ' x2="0" y2="1"', colours);
export const sideways = (...colours: string[]) => gradient("linearGradient", "", colours);
export const outwards = (...colours: string[]) => gradient("radialGradient", "", colours);
/** Colours that spread across a shape from a point, given as shares of its width and height. */
export const spreading = (x: number, y: number, colours: readonly string[]) =>
  gradient("radialGradient", ` cx="${round(x)}" cy="${round(y)}" r="1.05"`, colours);

/** A paint that repeats a small drawing. */
export function tiled(width: number, height: number, draw: Drawing): string {
  const size = ` width="${width}" height="${height}" patternUnits="userSpaceOnUse"`;
  return `url(#${define("pattern", size, capture(draw))})`;
}

/** Draws a whole picture, with chance seeded by its name, and returns the SVG. */
export function picture(name: string, [page, draw]: Scene): string {
  definitions = [];
  ids = new Map();
  seed(name);
  const body = capture(draw);
  const size = `viewBox="${page.join(" ")}" width="${page[2]}" height="${page[3]}"`;
  const pen = 'fill="none" stroke-linecap="round" stroke-linejoin="round"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${pen}><defs>${definitions.join("")}</defs>${body}</svg>\n`;
}
