// Paints the resting table: the felt, the board and the pieces.

import { grown, minus, overlap, type Rect, sides, turned, type Vec } from "../model/geometry";
import type { Piece, Pose } from "../model/pieces";
import { isOnTable, type Scene } from "../model/scene";
import type { Sprite } from "./bake";
import type { Pen } from "./canvas";

/** How a canvas sees the table: its pixels to a unit, and the whole pixel where the origin is. */
export interface Lens extends Vec {
  scale: number;
}

export interface Palette {
  floor: string;
  felt: string;
  board: string;
  rim: string;
}

const RESTING_SHADOW = { x: 14, y: 30 };
const TABLE: Pose = { at: { x: 0, y: 0 }, turn: 0 };
const GHOST_OPACITY = 0.24;
const HALOS = { selected: "#2f7bff", hinted: "#ffb400", camouflaged: "#1d2440" };

/** How far from a piece its shadow or halo can fall, in table units. */
export function spill(scale: number): number {
  return 130 + (6 * devicePixelRatio) / scale;
}

export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  const read = (name: string): string => style.getPropertyValue(`--${name}`);
  return { floor: read("floor"), felt: read("felt"), board: read("board"), rim: read("rim") };
}

/** Copies a piece's sprite to where `pose` puts it, moved on by `shift`. */
export function stamp(pen: Pen, lens: Lens, sprite: Sprite, piece: Piece, pose: Pose, shift?: Vec) {
  const origin = minus(pose.at, turned(piece.home, pose.turn));
  const x = Math.round(origin.x * lens.scale) + Math.round((shift?.x ?? 0) * lens.scale) + lens.x;
  const y = Math.round(origin.y * lens.scale) + Math.round((shift?.y ?? 0) * lens.scale) + lens.y;
  const by = lens.scale / sprite.scale;
  const { canvas, left, top } = sprite;
  pen.drawImage(canvas, x + left * by, y + top * by, canvas.width * by, canvas.height * by);
}

/** Runs `draw` with a pen that works in the piece's own units. */
export function atPose(pen: Pen, lens: Lens, { at, turn }: Pose, draw: () => void): void {
  const { x, y } = turned({ x: lens.scale, y: 0 }, turn);
  pen.setTransform(x, y, -y, x, at.x * lens.scale + lens.x, at.y * lens.scale + lens.y);
  draw();
  pen.resetTransform();
}

/** Paints all that touches `area`. The caller clips to it. */
export function paint(pen: Pen, lens: Lens, area: Rect, scene: Scene, palette: Palette): void {
  const { sprites, pieces, hinted } = scene;
  const reach = grown(area, spill(lens.scale));
  const isDue = (piece: Piece): boolean => overlap(piece.area, reach) && isOnTable(scene, piece);
  const pixel = devicePixelRatio / lens.scale;
  const outline = (piece: Piece, pose: Pose, colour: string, width: number): void => {
    pen.strokeStyle = colour;
    pen.lineWidth = width * pixel;
    atPose(pen, lens, pose, () => pen.stroke(piece.path));
  };
  const castShadow = (piece: Piece): void =>
    stamp(pen, lens, sprites.basic(piece, piece.turn).shadow, piece, piece, RESTING_SHADOW);
  const paintGroup = (group: Piece[]): void => {
    const due = group.filter(isDue);
    const [first] = due;
    if (!first) return;
    const rim = due.filter((piece) => !piece.enclosed);
    rim.forEach(castShadow);
    const halo = haloOf(first, scene);
    if (halo) {
      for (const piece of rim) outline(piece, piece, halo, 9);
      for (const piece of rim) outline(piece, piece, "#fff", halo === HALOS.camouflaged ? 6.5 : 4);
    }
    for (const piece of due) {
      stamp(pen, lens, sprites.face(piece, piece.turn, lens.scale), piece, piece);
    }
  };

  pen.lineJoin = "round";
  atPose(pen, lens, TABLE, () =>
    paintBoard(pen, lens, grown(area, 2 / lens.scale), scene, palette),
  );
  if (scene.whole) {
    pieces.placed.filter((piece) => !piece.enclosed).forEach(castShadow);
    atPose(pen, lens, TABLE, () => scene.artwork.draw(pen, lens.scale));
  }
  paintGroup(pieces.placed);
  pieces.loose.forEach(paintGroup);
  if (hinted) {
    const home = { at: hinted.home, turn: 0 };
    pen.fillStyle = `${HALOS.hinted}66`;
    atPose(pen, lens, home, () => pen.fill(hinted.path));
    outline(hinted, home, "#5c3d00", 4.5);
    outline(hinted, home, HALOS.hinted, 2.5);
  }
}

function haloOf(piece: Piece, { selected, hinted }: Scene): string | undefined {
  if (piece.state === "placed") return undefined;
  if (hinted?.group === piece.group) return HALOS.hinted;
  if (selected.has(piece)) return HALOS.selected;
  return piece.camouflaged ? HALOS.camouflaged : undefined;
}

function paintBoard(pen: Pen, lens: Lens, area: Rect, scene: Scene, palette: Palette): void {
  const { board } = scene.pieces;
  const fill = (rect: Rect, colour: string): void => {
    pen.fillStyle = colour;
    pen.fillRect(...sides(rect));
  };
  fill(area, palette.floor);
  fill(scene.bounds, palette.felt);
  const rim = grown(board, (1.5 * devicePixelRatio) / lens.scale);
  if (!overlap(area, rim)) return;
  fill(rim, palette.rim);
  fill(board, palette.board);
  if (!scene.ghost) return;
  pen.globalAlpha = GHOST_OPACITY;
  scene.artwork.draw(pen, lens.scale);
  pen.globalAlpha = 1;
}
