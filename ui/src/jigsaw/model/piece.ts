// One piece as the ui knows it: its shape, and where the engine last said that it lies.
import type { Outline } from "../../bindings/jigsaw/Outline";
import type { Place } from "../../bindings/jigsaw/Place";
import type { Shape } from "../../bindings/jigsaw/Shape";
import type { Spot } from "../../bindings/jigsaw/Spot";
import { mapped, type Rect, shifted, turned, union, type Vec } from "./geometry";

/** About how wide a piece is, in table units. */
export const SIDE = 1000;

export interface Pose {
  /** Where the piece's centre is. */
  at: Vec;
  /** In degrees, clockwise. */
  turn: number;
}

/** Pieces that move as one. All the placed pieces share one, which does not list them. */
export interface Group {
  readonly pieces: Piece[];
  readonly spot: Spot | "placed";
  readonly rank: number;
}

export const PLACED: Group = { pieces: [], spot: "placed", rank: 0 };

export class Piece implements Pose {
  readonly id: number;
  readonly home: Vec;
  readonly place: Place;
  readonly shape: Shape;
  /** Upright, about its centre. */
  readonly box: Rect;
  neighbours: Piece[] = [];
  at: Vec;
  turn = 0;
  /** What it covers where it lies. */
  area: Rect;
  group = PLACED;
  readonly #outline: Outline;
  #path: Path2D | undefined;

  constructor(id: number, place: Place, outline: Outline, shape: Shape) {
    this.id = id;
    this.place = place;
    this.shape = shape;
    this.#outline = outline;
    this.home = this.at = { x: place.home[0], y: place.home[1] };
    this.box = boxOf(outline, 0);
    this.area = this.homeArea;
  }

  /** Upright, about its centre. */
  get path(): Path2D {
    this.#path ??= trace(this.#outline);
    return this.#path;
  }

  get isLoose(): boolean {
    return this.group !== PLACED;
  }

  get isSingle(): boolean {
    return this.group.pieces.length === 1;
  }

  /** Joined all round, so that its shadow cannot be seen. */
  get isEnclosed(): boolean {
    return !this.place.isEdge && this.neighbours.every(({ group }) => group === this.group);
  }

  get homeArea(): Rect {
    return shifted(this.box, this.home);
  }

  areaAt({ at, turn }: Pose): Rect {
    const isSquare = turn % 90 === 0;
    const box = isSquare ? mapped(this.box, (it) => turned(it, turn)) : boxOf(this.#outline, turn);
    return shifted(box, at);
  }
}

/** There must be some. */
export function areaOfAll(pieces: Piece[]): Rect {
  return pieces.map(({ area }) => area).reduce(union);
}

function trace(outline: Outline): Path2D {
  const path = new Path2D();
  const n = (index: number): number => outline[index] ?? 0;
  path.moveTo(n(0), n(1));
  for (let i = 2; i < outline.length; i += 6) {
    path.bezierCurveTo(n(i), n(i + 1), n(i + 2), n(i + 3), n(i + 4), n(i + 5));
  }
  path.closePath();
  return path;
}

function boxOf(outline: Outline, turn: number): Rect {
  const { x: cos, y: sin } = turned({ x: 1, y: 0 }, turn);
  let [left, top, right, bottom] = [0, 0, 0, 0];
  for (let i = 0; i < outline.length; i += 2) {
    const across = outline[i] ?? 0;
    const down = outline[i + 1] ?? 0;
    left = Math.min(left, across * cos - down * sin);
    right = Math.max(right, across * cos - down * sin);
    top = Math.min(top, across * sin + down * cos);
    bottom = Math.max(bottom, across * sin + down * cos);
  }
  return { left, top, right, bottom };
}
