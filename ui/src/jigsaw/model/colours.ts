// The pieces' overall colours, for sorting them and for naming them to screen readers.
import { say } from "../../shared/i18n/messages";
import type { Artwork } from "../render/artwork";
import { blank } from "../render/canvas";
import { CELL_WIDTH, type Pieces } from "./pieces";

/** The hue is in degrees, and the others run from 0 to 1. */
export interface Colour {
  hue: number;
  chroma: number;
  lightness: number;
}

const GREY_BELOW = 0.1;
/** Each name with the hue at which it ends. */
const HUES: [string, number][] = [
  ["red", 15],
  ["orange", 42],
  ["yellow", 68],
  ["green", 160],
  ["turquoise", 192],
  ["blue", 255],
  ["purple", 300],
  ["pink", 345],
];

export function colourOf(red: number, green: number, blue: number): Colour {
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const hue = ((angle * 180) / Math.PI + 360) % 360;
  return { hue, chroma: (most - least) / 255, lightness: (most + least) / 510 };
}

/** In the order of the pieces' ids. */
export function pieceColours({ grid, all }: Pieces, artwork: Artwork): Colour[] {
  const pen = blank(grid.columns, grid.rows);
  pen.scale(1 / CELL_WIDTH, 1 / grid.cellHeight);
  artwork.draw(pen, 1 / CELL_WIDTH);
  const { data } = pen.getImageData(0, 0, grid.columns, grid.rows);
  const at = (index: number): number => data[index] ?? 0;
  return all.map(({ id }) => colourOf(at(id * 4), at(id * 4 + 1), at(id * 4 + 2)));
}

/** A place in `HUES`, or one past its end for greys. */
function family({ hue, chroma }: Colour): number {
  if (chroma < GREY_BELOW) return HUES.length;
  return Math.max(
    0,
    HUES.findIndex(([, end]) => hue < end),
  );
}

/** Ids round the rainbow and then the greys, each family from light to dark. */
export function byColour(colours: Colour[]): number[] {
  const ranks = colours.map((colour, id) => ({ id, rank: family(colour) * 2 - colour.lightness }));
  return ranks.sort((a, b) => a.rank - b.rank).map(({ id }) => id);
}

export function colourName(colour: Colour): string {
  const { lightness } = colour;
  const hue = HUES[family(colour)]?.[0] ?? "grey";
  if (hue === "orange" && lightness < 0.45) return say("jigsaw-hue", { hue: "brown" });
  const shade = lightness < 0.3 ? "dark" : lightness > 0.72 ? "pale" : "plain";
  return say("jigsaw-colour", { hue, shade });
}

/** Whether many pieces are about as light and as dull as the table, and so would vanish on it. */
export function blendIn(colours: Colour[], lightness: number): boolean {
  const alike = colours.filter(
    (colour) => Math.abs(colour.lightness - lightness) < 0.08 && colour.chroma < 0.2,
  );
  return alike.length > colours.length / 10;
}
