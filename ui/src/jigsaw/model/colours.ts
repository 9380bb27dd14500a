// The pieces' overall colours, for sorting them and for naming them to screen readers.
import type { Heap } from "../../bindings/jigsaw/Heap";
import type { Sort } from "../../bindings/jigsaw/Sort";
import { say } from "../../shared/i18n/messages";
import type { Artwork } from "../render/artwork";
import { blank } from "../render/canvas";
import { clamp } from "./geometry";
import { SIDE } from "./piece";
import type { Pieces } from "./pieces";

/** The hue is in degrees, and the others run from 0 to 1. */
export interface Colour {
  hue: number;
  chroma: number;
  lightness: number;
}

const GREY_BELOW = 0.1;
/** A piece's colour is the mean of a square of this many samples a side. */
const SAMPLES = 3;
/** A colour with fewer inner pieces than this gets no tray of its own. */
const SMALLEST_HEAP = { share: 0.03, pieces: 6 };
const PALE = { lightness: 0.74, chroma: 0.24 };
/** Each name with the hue at which it ends. */
const HUES: [Sort, number][] = [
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
export function pieceColours({ board, all }: Pieces, artwork: Artwork): Colour[] {
  const scale = (SAMPLES + 1) / SIDE;
  const pen = blank(board.right * scale, board.bottom * scale);
  pen.scale(scale, scale);
  artwork.draw(pen, board, scale);
  const { data, width, height } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  return all.map(({ home }) => {
    const left = clamp(Math.round(home.x * scale - SAMPLES / 2), 0, width - SAMPLES);
    const top = clamp(Math.round(home.y * scale - SAMPLES / 2), 0, height - SAMPLES);
    const mean = (channel: number): number => {
      let sum = 0;
      for (let y = top; y < top + SAMPLES; y++) {
        for (let x = left; x < left + SAMPLES; x++) sum += data[(y * width + x) * 4 + channel] ?? 0;
      }
      return sum / SAMPLES ** 2;
    };
    return colourOf(mean(0), mean(1), mean(2));
  });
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

function hueOf(colour: Colour): Sort {
  const hue = HUES[family(colour)]?.[0] ?? "grey";
  return hue === "orange" && colour.lightness < 0.45 ? "brown" : hue;
}

/** The ids of each colour, in the order of `byColour`. The rare colours come last, together. */
export function heapsOf(colours: Colour[], isEdge: (id: number) => boolean): Heap[] {
  const heaps = new Map<Sort, number[]>();
  for (const id of byColour(colours)) {
    const colour = colours[id] ?? colourOf(0, 0, 0);
    const sort =
      colour.lightness > PALE.lightness && colour.chroma < PALE.chroma ? "pale" : hueOf(colour);
    if (!heaps.get(sort)?.push(id)) heaps.set(sort, [id]);
  }
  const all = [...heaps].map(([sort, pieces]) => ({ sort, pieces }));
  const least = Math.max(colours.length * SMALLEST_HEAP.share, SMALLEST_HEAP.pieces);
  const isRare = ({ pieces }: Heap): boolean => pieces.filter((id) => !isEdge(id)).length < least;
  const others = all.filter(isRare).flatMap(({ pieces }) => pieces);
  return [...all.filter((heap) => !isRare(heap)), { sort: "others", pieces: others }];
}

export function colourName(colour: Colour): string {
  const { lightness } = colour;
  const hue = hueOf(colour);
  if (hue === "brown") return say("jigsaw-hue", { hue });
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
