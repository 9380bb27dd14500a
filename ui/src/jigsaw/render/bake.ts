// Draws a piece once, with its bevel, into a small canvas that is cheap to copy.

import { clamp, grown, mapped, roundedOut, times, turned } from "../model/geometry";
import { areaOf, CELL_WIDTH, type Piece } from "../model/pieces";
import type { Artwork } from "./artwork";
import { blank, type Pen } from "./canvas";

/** A piece's colour runs this many pixels past its outline, so no join can show the table. */
const BLEED = 0.8;
const SHADOW_BLUR = 55;
const SHADOW_COLOUR = "rgb(14 9 4 / 0.5)";
const ROUGH_SHADOW_SCALE = 0.02;
export const SOFT_SHADOW_SCALE = 0.032;

export interface Sprite {
  canvas: HTMLCanvasElement;
  /** Its pixels to a table unit. */
  scale: number;
  turn: number;
  /**
   * Where it lies in the whole picture, turned and scaled likewise. These are whole pixels, so
   * joined pieces share one pixel grid.
   */
  left: number;
  top: number;
}

/** A canvas for the piece, with a pen that draws in the piece's own upright units. */
function prepare(piece: Piece, turn: number, scale: number, margin: number): [Sprite, Pen] {
  const at = turned(piece.home, turn);
  const inPixels = mapped(areaOf(piece, { at, turn }), (corner) => times(corner, scale));
  const { left, top, right, bottom } = roundedOut(grown(inPixels, margin));
  const pen = blank(right - left, bottom - top);
  const { x, y } = turned({ x: scale, y: 0 }, turn);
  pen.setTransform(x, y, -y, x, at.x * scale - left, at.y * scale - top);
  return [{ canvas: pen.canvas, scale, turn, left, top }, pen];
}

export function bakeFace(piece: Piece, turn: number, scale: number, artwork: Artwork): Sprite {
  const [sprite, pen] = prepare(piece, turn, scale, BLEED + 0.5);
  const pixel = 1 / scale;
  const stroke = (colour: string, width: number, towardsShade = 0): void => {
    // The light comes from the top left of the screen, however the piece is turned.
    const { x, y } = turned({ x: towardsShade * 0.8, y: towardsShade }, -turn);
    pen.translate(x, y);
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke(piece.path);
    pen.translate(-x, -y);
  };
  pen.lineJoin = "bevel";
  pen.fill(piece.path);
  stroke("#000", 2 * BLEED * pixel);

  pen.globalCompositeOperation = "source-atop";
  pen.translate(-piece.home.x, -piece.home.y);
  artwork.draw(pen, scale);
  pen.translate(piece.home.x, piece.home.y);

  const across = CELL_WIDTH * scale;
  const bevel = clamp(across * 0.009, 0.6, 2.6) * pixel;
  // On tiny pieces a full bevel would drown the picture.
  pen.globalAlpha = clamp(across / 60, 0.55, 1);
  if (across > 48) {
    stroke("rgb(0 0 0 / 0.09)", bevel * 4, -bevel * 1.5);
    stroke("rgb(255 255 255 / 0.1)", bevel * 4, bevel * 1.5);
  }
  if (across > 24) stroke("rgb(0 0 0 / 0.3)", Math.max(bevel * 1.4, pixel), -bevel);
  stroke("rgb(255 255 255 / 0.42)", Math.max(bevel * 1.3, pixel), bevel * 1.2);
  stroke("rgb(20 12 8 / 0.45)", Math.max(bevel * 0.8, pixel));
  return sprite;
}

/** For pieces too small for a blur to be seen, of which there are too many to blur in time. */
export function bakeRoughShadow(piece: Piece, turn: number): Sprite {
  const [sprite, pen] = prepare(piece, turn, ROUGH_SHADOW_SCALE, 1);
  pen.fillStyle = SHADOW_COLOUR;
  pen.fill(piece.path);
  return sprite;
}

/** A blur has no detail to lose, so one small shadow serves every zoom. */
export function bakeSoftShadow(piece: Piece, turn: number): Sprite {
  const blur = SHADOW_BLUR * SOFT_SHADOW_SCALE;
  const [sprite, pen] = prepare(piece, turn, SOFT_SHADOW_SCALE, blur * 1.4);
  // The shape itself is drawn out of sight, so that only its shadow lands.
  const aside = pen.canvas.width;
  pen.setTransform(new DOMMatrix().translate(-aside, 0).multiply(pen.getTransform()));
  pen.shadowOffsetX = aside;
  pen.shadowBlur = blur;
  pen.shadowColor = SHADOW_COLOUR;
  pen.fill(piece.path);
  return sprite;
}
