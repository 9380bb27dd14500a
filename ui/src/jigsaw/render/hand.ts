import { reducedMotion } from "../../shared/backend/settings";
import { flourish } from "../../shared/timeline";
import {
  grown,
  heightOf,
  mapped,
  minus,
  plus,
  type Rect,
  turned,
  union,
  type Vec,
  wayInto,
  widthOf,
} from "../model/geometry";
import { areaOf, type Piece, type Pose } from "../model/pieces";
import type { Scene } from "../model/scene";
import { LONGEST_SIDE, penOf, release, resize } from "./canvas";
import { stamp } from "./paint";
import { pixelRatio, type Viewport } from "./viewport";

const LIFTED_SHADOW = { x: 45, y: 95 };
const SHADOW_ROOM = 200;
const MOST_PIXELS = 3_000_000;
/** So few can be sharpened in the frame that lifts them. */
const FEW_PIECES = 4;

/** The pieces that the player holds, on a small canvas of their own that is moved, not redrawn. */
export class Hand {
  /** The piece that was picked up. The others keep their places about it. */
  readonly piece: Piece;
  readonly pieces: Piece[];
  /** Where the held piece's centre is on the table. */
  at: Vec;
  readonly #canvas: HTMLCanvasElement;
  readonly #scene: Scene;
  readonly #viewport: Viewport;
  /** Measured from the held piece's centre. */
  #poses: Map<Piece, Pose>;
  #extent: Rect = { left: 0, top: 0, right: 0, bottom: 0 };
  #drawn: Rect | undefined;

  constructor(host: HTMLElement, scene: Scene, viewport: Viewport, piece: Piece, pieces: Piece[]) {
    this.piece = piece;
    this.pieces = pieces;
    this.at = piece.at;
    this.#scene = scene;
    this.#viewport = viewport;
    this.#poses = new Map(pieces.map((it) => [it, { at: minus(it.at, piece.at), turn: it.turn }]));
    this.#measure();
    this.#canvas = host.appendChild(document.createElement("canvas"));
    this.#canvas.className = pieces.length === 1 ? "jigsaw-hand single" : "jigsaw-hand";
    this.#canvas.hidden = true;
  }

  get turn(): number {
    return this.#poses.get(this.piece)?.turn ?? 0;
  }

  /** Stops at the table's edge. */
  moveTo(at: Vec): void {
    const area = mapped(this.#extent, (corner) => plus(corner, at));
    this.at = plus(at, wayInto(area, this.#scene.bounds));
  }

  /** Returns whether it could turn, which several separate groups cannot. */
  turnOnce(): boolean {
    if (this.pieces.length !== this.piece.group.length) return false;
    for (const [piece, { at, turn }] of this.#poses) {
      this.#poses.set(piece, { at: turned(at, 1), turn: (turn + 1) % 4 });
    }
    this.#measure();
    if (!reducedMotion()) {
      flourish(this.#canvas, { rotate: ["-90deg", "0deg"] }, { duration: 120, easing: "ease-out" });
    }
    return true;
  }

  show(): void {
    this.#drawn ??= this.#draw();
    const { left, top, right, bottom } = this.#drawn;
    const { zoom } = this.#viewport.camera;
    const ratio = pixelRatio(this.#viewport.size);
    const onPixel = (length: number): number => Math.round(length * ratio) / ratio;
    const { x, y } = this.#viewport.toSurface(plus(this.at, { x: left, y: top }));
    const { style } = this.#canvas;
    style.translate = `${onPixel(x)}px ${onPixel(y)}px`;
    style.width = `${onPixel((right - left) * zoom)}px`;
    style.height = `${onPixel((bottom - top) * zoom)}px`;
    style.transformOrigin = `${-left * zoom}px ${-top * zoom}px`;
    this.#canvas.hidden = false;
  }

  remove(): void {
    this.#canvas.remove();
    release(this.#canvas);
  }

  #measure(): void {
    this.#extent = [...this.#poses].map(([piece, pose]) => areaOf(piece, pose)).reduce(union);
    this.#drawn = undefined;
  }

  /** Returns the area that the canvas covers. */
  #draw(): Rect {
    const { sprites } = this.#scene;
    const area = grown(this.#extent, SHADOW_ROOM);
    const [width, height] = [widthOf(area), heightOf(area)];
    const scale = Math.min(
      this.#viewport.camera.zoom * pixelRatio(this.#viewport.size),
      Math.sqrt(MOST_PIXELS / (width * height)),
      LONGEST_SIDE / Math.max(width, height),
    );
    const canvas = this.#canvas;
    resize(canvas, width * scale, height * scale);
    const pen = penOf(canvas);
    const lens = { scale, x: Math.round(-area.left * scale), y: Math.round(-area.top * scale) };
    pen.globalAlpha = 0.75;
    for (const [piece, pose] of this.#poses) {
      if (piece.enclosed) continue;
      stamp(pen, lens, sprites.basic(piece, pose.turn).shadow, piece, pose, LIFTED_SHADOW);
    }
    pen.globalAlpha = 1;
    for (const [piece, pose] of this.#poses) {
      if (this.pieces.length <= FEW_PIECES) sprites.sharpen(piece, pose.turn, scale);
      stamp(pen, lens, sprites.face(piece, pose.turn, scale), piece, pose);
    }
    const whole = { left: 0, top: 0, right: canvas.width, bottom: canvas.height };
    return mapped(whole, ({ x, y }) => ({ x: (x - lens.x) / scale, y: (y - lens.y) / scale }));
  }
}
