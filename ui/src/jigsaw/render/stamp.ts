// Copies baked pieces to where they lie.
import { minus, plus, turned, type Vec } from "../model/geometry";
import { type Piece, type Pose, SIDE } from "../model/piece";
import type { Scene } from "../model/scene";
import type { Sprite } from "./atlas";
import { PLYWOOD } from "./bake";
import type { Pen } from "./canvas";

/** How a canvas sees the table: its pixels to a unit, and the whole pixel where the origin is. */
export interface Lens extends Vec {
  scale: number;
}

export const TABLE: Pose = { at: { x: 0, y: 0 }, turn: 0 };
/** On pieces of fewer pixels, a shadow or a wooden side cannot be seen. */
const SMALLEST_WITH_SHADOW = 9;
const SMALLEST_WITH_SIDE = 18;

/** Runs `draw` with a pen that works in the units of something that lies so. */
export function atPose(pen: Pen, lens: Lens, { at, turn }: Pose, draw: () => void): void {
  const { x, y } = turned({ x: lens.scale, y: 0 }, turn);
  pen.setTransform(x, y, -y, x, at.x * lens.scale + lens.x, at.y * lens.scale + lens.y);
  draw();
  pen.resetTransform();
}

export type Posed = [Piece, Pose];

/** What lies under the faces of pieces: shadows that fall by `shift`, and any wooden sides. */
export function stampUndersides(
  pen: Pen,
  lens: Lens,
  scene: Scene,
  rim: Posed[],
  shift: Vec,
): void {
  const across = SIDE * lens.scale;
  if (across < SMALLEST_WITH_SHADOW) return;
  const isWooden = scene.pieces.style === "wooden" && across >= SMALLEST_WITH_SIDE;
  const fall = isWooden ? plus(shift, { x: 30, y: 55 }) : shift;
  for (const [piece, pose] of rim) {
    stamp(pen, lens, scene.sprites.best(piece, pose.turn, lens.scale).shadow, piece, pose, fall);
  }
  for (const { colour, depth } of isWooden ? PLYWOOD : []) {
    pen.fillStyle = colour;
    for (const [{ path }, { at, turn }] of rim) {
      atPose(pen, lens, { at: plus(at, depth), turn }, () => pen.fill(path));
    }
  }
}

export function stampFace(pen: Pen, lens: Lens, scene: Scene, piece: Piece, pose: Pose): void {
  stamp(pen, lens, scene.sprites.best(piece, pose.turn, lens.scale).face, piece, pose, TABLE.at);
}

function stamp(pen: Pen, lens: Lens, sprite: Sprite, piece: Piece, pose: Pose, shift: Vec): void {
  const origin = minus(pose.at, turned(piece.home, pose.turn));
  let x = Math.round(origin.x * lens.scale) + Math.round(shift.x * lens.scale) + lens.x;
  let y = Math.round(origin.y * lens.scale) + Math.round(shift.y * lens.scale) + lens.y;
  // Until it is baked again, a piece that has just been turned has its light on the wrong side.
  const isTurned = sprite.turn !== pose.turn;
  if (isTurned) {
    const along = turned({ x: 1, y: 0 }, pose.turn - sprite.turn);
    pen.setTransform(along.x, along.y, -along.y, along.x, x, y);
    [x, y] = [0, 0];
  }
  const by = lens.scale / sprite.scale;
  const { page, left, top, width, height } = sprite;
  const [canvas, size] = by < 0.55 ? [page.half, 0.5] : [page.pen.canvas, 1];
  const from = [sprite.x * size, sprite.y * size, width * size, height * size] as const;
  pen.drawImage(canvas, ...from, x + left * by, y + top * by, width * by, height * by);
  if (isTurned) pen.resetTransform();
}
