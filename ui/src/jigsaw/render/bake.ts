// Draws pieces with their bevels and shadows, which is too slow to do on every frame.

import type { Style } from "../../bindings/jigsaw/Style";
import {
  clamp,
  grown,
  mapped,
  type Rect,
  roundedOut,
  times,
  turned,
  union,
} from "../model/geometry";
import { type Piece, SIDE } from "../model/piece";
import type { Scene } from "../model/scene";
import type { Artwork } from "./artwork";
import type { Atlas, Sprite } from "./atlas";
import { blank, type Pen } from "./canvas";

/** A piece's colour runs this many pixels past its outline, so no join can show the table. */
const BLEED = 0.8;
const SHADOW_BLUR = 55;
const SHADOW_COLOUR = "rgb(14 9 4 / 0.5)";
/** Below this a blur cannot be seen. Above it a blur has no more detail to show. */
const SOFT_SHADOW_SCALE = 0.032;
/** The cut line: pressed into cardboard, or burnt into wood. */
const CUT_LINES = { card: "rgb(20 12 8 / 0.45)", wood: "rgb(58 28 6 / 0.7)" };

/** The side of a wooden piece, in layers from the bottom up. */
export const PLYWOOD = [
  { colour: "#6b4220", depth: { x: 34, y: 66 } },
  { colour: "#d9ab6c", depth: { x: 25, y: 48 } },
  { colour: "#a8743c", depth: { x: 12, y: 24 } },
];

export interface Look {
  artwork: Artwork;
  style: Style;
  /** Pixels to a table unit. */
  scale: number;
  turn: number;
  detail: number;
}

/** What these pieces cover of the whole picture, once that is turned and scaled. */
export function pixelsOf(pieces: Piece[], { scale, turn }: Pick<Look, "scale" | "turn">): Rect {
  const areas = pieces.map((it) => it.areaAt({ at: turned(it.home, turn), turn }));
  return mapped(areas.reduce(union), (corner) => times(corner, scale));
}

/** Makes the pen draw in the picture's units, with its origin at this pixel. */
function usePictureUnits(pen: Pen, look: Pick<Look, "scale" | "turn">, x: number, y: number): void {
  const along = turned({ x: look.scale, y: 0 }, look.turn);
  pen.setTransform(along.x, along.y, -along.y, along.x, x, y);
}

function allot(atlas: Atlas, piece: Piece, scale: number, turn: number, margin: number): Sprite {
  const { left, top, right, bottom } = roundedOut(
    grown(pixelsOf([piece], { scale, turn }), margin),
  );
  return { ...atlas.allot(right - left, bottom - top), scale, turn, left, top };
}

function drawInto(sprite: Sprite, draw: (pen: Pen) => void): Sprite {
  const { page, x, y, width, height, left, top } = sprite;
  const { pen } = page;
  pen.save();
  pen.beginPath();
  pen.rect(x, y, width, height);
  pen.clip();
  usePictureUnits(pen, sprite, x - left, y - top);
  draw(pen);
  pen.restore();
  page.changed();
  return sprite;
}

/** `over` is an earlier face of the same size, whose place it takes. */
export function bakeFace(atlas: Atlas, piece: Piece, look: Look, over?: Sprite): Sprite {
  over?.page.pen.clearRect(over.x, over.y, over.width, over.height);
  const sprite = over ?? allot(atlas, piece, look.scale, look.turn, BLEED + 0.5);
  return drawInto(sprite, (pen) => paintFaces(pen, [piece], look));
}

export function bakeShadow(atlas: Atlas, piece: Piece, turn: number): Sprite {
  const scale = Math.min(atlas.scale, SOFT_SHADOW_SCALE);
  const blur = scale < SOFT_SHADOW_SCALE ? 0 : SHADOW_BLUR * scale;
  const sprite = allot(atlas, piece, scale, turn, Math.max(blur * 1.4, 0.5));
  return drawInto(sprite, (pen) => {
    pen.translate(piece.home.x, piece.home.y);
    if (blur === 0) {
      pen.fillStyle = SHADOW_COLOUR;
    } else {
      // The shape itself is drawn out of sight, so that only its shadow lands.
      pen.setTransform(new DOMMatrix().translate(-sprite.width, 0).multiply(pen.getTransform()));
      pen.shadowOffsetX = sprite.width;
      pen.shadowBlur = blur;
      pen.shadowColor = SHADOW_COLOUR;
    }
    pen.fill(piece.path);
  });
}

/** Joined pieces on a canvas of their own. Its corner is given as a sprite's is. */
export function paintAlone(
  scene: Scene,
  pieces: Piece[],
  scale: number,
  turn: number,
  leisure: boolean,
) {
  const { artwork } = scene;
  const look = {
    artwork,
    style: scene.pieces.style,
    scale,
    turn,
    detail: artwork.detailFor(scale, leisure),
  };
  const { left, top, right, bottom } = roundedOut(grown(pixelsOf(pieces, look), BLEED + 0.5));
  const layers = look.style === "wooden" ? PLYWOOD : [];
  const side = times(layers[0]?.depth ?? { x: 0, y: 0 }, scale);
  const pen = blank(right - left + side.x, bottom - top + side.y);
  usePictureUnits(pen, look, -left, -top);
  paintFaces(pen, pieces, look);
  pen.globalAlpha = 1;
  pen.globalCompositeOperation = "destination-over";
  for (const { colour, depth } of [...layers].reverse()) {
    pen.fillStyle = colour;
    for (const { home, path } of pieces) {
      usePictureUnits(pen, look, depth.x * scale - left, depth.y * scale - top);
      pen.translate(home.x, home.y);
      pen.fill(path);
    }
  }
  return { canvas: pen.canvas, left, top, detail: look.detail };
}

/** On an empty canvas, with a pen that works in the picture's units. */
function paintFaces(pen: Pen, pieces: Piece[], look: Look): void {
  const { artwork, scale, turn } = look;
  // A line that is just under a pixel wide is several times quicker to draw.
  const pixel = 0.99 / scale;
  const each = (draw: (path: Path2D) => void, towardsShade = 0): void => {
    // The light comes from the top left of the screen, however the piece is turned.
    const { x, y } = turned({ x: towardsShade * 0.8, y: towardsShade }, -turn);
    for (const { home, path } of pieces) {
      pen.translate(home.x + x, home.y + y);
      draw(path);
      pen.translate(-home.x - x, -home.y - y);
    }
  };
  const stroke = (colour: string, width: number, towardsShade = 0): void => {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    each((path) => pen.stroke(path), towardsShade);
  };
  pen.lineJoin = "bevel";
  each((path) => pen.fill(path));
  stroke("#000", 2 * BLEED * pixel);

  pen.globalCompositeOperation = "source-atop";
  const area = pieces.map((piece) => piece.homeArea).reduce(union);
  artwork.draw(pen, grown(area, 2 * pixel), scale, look.detail);

  const across = SIDE * scale;
  const bevel = clamp(across * 0.009, 0.6, 2.6) * pixel;
  // On tiny pieces a full bevel would drown the picture.
  pen.globalAlpha = clamp(across / 60, 0.55, 1);
  if (across > 48) {
    stroke("rgb(0 0 0 / 0.09)", bevel * 4, -bevel * 1.5);
    stroke("rgb(255 255 255 / 0.1)", bevel * 4, bevel * 1.5);
  }
  if (across > 24) stroke("rgb(0 0 0 / 0.3)", Math.max(bevel * 1.4, pixel), -bevel);
  if (across > 13) stroke("rgb(255 255 255 / 0.42)", Math.max(bevel * 1.3, pixel), bevel * 1.2);
  stroke(CUT_LINES[look.style === "wooden" ? "wood" : "card"], Math.max(bevel * 0.8, pixel));
}
