// Paints the resting table: the felt, the board and the pieces.

import { grown, overlap, type Rect, sides } from "../model/geometry";
import { type Group, type Piece, PLACED, type Pose, SIDE } from "../model/piece";
import { underneath } from "../model/pieces";
import { isOnTable, type Scene } from "../model/scene";
import type { Pen } from "./canvas";
import { atPose, type Lens, type Posed, stampFace, stampUndersides, TABLE } from "./stamp";

export interface Palette {
  floor: string;
  felt: string;
  board: string;
  rim: string;
}

const RESTING_SHADOW = { x: 14, y: 30 };
const GHOST_OPACITY = 0.24;
const HALOS = { selected: "#2f7bff", hinted: "#ffb400", camouflaged: "#1d2440" };
/** Larger groups are easy to see on top of placed pieces. */
export const LARGEST_CAMOUFLAGED = 8;

/** How far from a piece its shadow or halo can fall, in table units. */
export function spill(scale: number): number {
  return 190 + (6 * devicePixelRatio) / scale;
}

export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  const read = (name: string): string => style.getPropertyValue(`--${name}`);
  return { floor: read("floor"), felt: read("felt"), board: read("board"), rim: read("rim") };
}

/** Paints all that touches `area`. The caller clips to it. */
export function paint(pen: Pen, lens: Lens, area: Rect, scene: Scene, palette: Palette): void {
  const near = scene.pieces.near(grown(area, spill(lens.scale)));
  const rimOf = (pieces: Piece[]) =>
    pieces.filter((it) => !it.isEnclosed).map((it): Posed => [it, it]);
  pen.lineJoin = "round";
  paintBoard(pen, lens, area, scene, palette);
  if (scene.whole) {
    stampUndersides(pen, lens, scene, rimOf(near), RESTING_SHADOW);
    atPose(pen, lens, TABLE, () => scene.artwork.draw(pen, grown(area, SIDE), lens.scale));
  }

  const groups = new Map<Group, Piece[]>();
  for (const piece of near.filter((it) => isOnTable(scene, it))) {
    if (!groups.get(piece.group)?.push(piece)) groups.set(piece.group, [piece]);
  }
  for (const [group, pieces] of [...groups].sort(([a], [b]) => underneath(a, b))) {
    const rim = rimOf(pieces);
    stampUndersides(pen, lens, scene, rim, RESTING_SHADOW);
    const halo = haloOf(group, scene);
    if (halo) {
      outline(pen, lens, rim, halo, 9);
      outline(pen, lens, rim, "#fff", halo === HALOS.camouflaged ? 6.5 : 4);
    }
    // In one order wherever a repaint begins, since joined pieces overlap by a hair.
    pieces.sort((a, b) => a.id - b.id);
    for (const piece of pieces) stampFace(pen, lens, scene, piece, piece);
  }
  paintMarks(pen, lens, scene);
}

/** The felt and the board, without any piece. */
export function paintBoard(pen: Pen, lens: Lens, area: Rect, scene: Scene, palette: Palette): void {
  const { board, all } = scene.pieces;
  const wide = grown(area, 2 / lens.scale);
  const rim = grown(board, (1.5 * devicePixelRatio) / lens.scale);
  const fill = (rect: Rect, colour: string): void => {
    pen.fillStyle = colour;
    if (overlap(rect, wide)) pen.fillRect(...sides(rect));
  };
  atPose(pen, lens, TABLE, () => {
    fill(wide, palette.floor);
    fill(scene.bounds, palette.felt);
    fill(rim, palette.rim);
    fill(board, palette.board);
    pen.globalAlpha = GHOST_OPACITY;
    if (scene.ghost && overlap(wide, board)) scene.artwork.draw(pen, wide, lens.scale);
    pen.globalAlpha = 1;
  });
  if (scene.outlines) outline(pen, lens, all.map(atHome), palette.rim, 1.5);
}

function paintMarks(pen: Pen, lens: Lens, { hinted, hole }: Scene): void {
  pen.fillStyle = `${HALOS.hinted}66`;
  const mark = (path: Path2D, pose: Pose): void => {
    atPose(pen, lens, pose, () => pen.fill(path));
    outline(pen, lens, [[{ path }, pose]], "#5c3d00", 4.5);
    outline(pen, lens, [[{ path }, pose]], HALOS.hinted, 2.5);
  };
  if (hinted) mark(hinted.path, { at: hinted.home, turn: 0 });
  if (!hole) return;
  // A ring, since the outline would give the piece away.
  const ring = new Path2D();
  ring.arc(0, 0, SIDE * 0.27, 0, 2 * Math.PI);
  mark(ring, { at: hole.home, turn: 0 });
}

function atHome(piece: Piece): Posed {
  return [piece, { at: piece.home, turn: 0 }];
}

/** The `width` is in CSS pixels, and less around tiny pieces. */
function outline(
  pen: Pen,
  lens: Lens,
  shapes: [Pick<Piece, "path">, Pose][],
  colour: string,
  width: number,
): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width * Math.min(devicePixelRatio / lens.scale, SIDE / 14);
  for (const [{ path }, pose] of shapes) atPose(pen, lens, pose, () => pen.stroke(path));
}

function haloOf(group: Group, { selected, hinted, pieces }: Scene): string | undefined {
  const [first] = group.pieces;
  if (!first || group === PLACED) return undefined;
  if (hinted?.group === group) return HALOS.hinted;
  if (selected.has(first)) return HALOS.selected;
  const isOverPlaced = ({ at }: Piece): boolean => pieces.belongingNear(at)[0]?.isLoose === false;
  const isSmall = group.pieces.length <= LARGEST_CAMOUFLAGED;
  return isSmall && group.pieces.some(isOverPlaced) ? HALOS.camouflaged : undefined;
}
