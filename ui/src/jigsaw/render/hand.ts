import { reducedMotion } from "../../shared/backend/settings";
import { flourish } from "../../shared/timeline";
import {
  between,
  grown,
  heightOf,
  mapped,
  minus,
  overlap,
  plus,
  type Rect,
  shared,
  shifted,
  times,
  turned,
  union,
  type Vec,
  wayInto,
  widthOf,
} from "../model/geometry";
import { type Piece, SIDE } from "../model/piece";
import { type Scene, trayOf } from "../model/scene";
import { paintAlone } from "./bake";
import { LONGEST_SIDE, penOf, release, resize } from "./canvas";
import { type Posed, stampFace, stampUndersides } from "./stamp";
import { pixelRatio, type Viewport } from "./viewport";

const LIFTED_SHADOW = { x: 45, y: 95 };
const SHADOW_ROOM = 260;
const MOST_PIXELS = 4_000_000;
/** So few can be sharpened in the frame that lifts them. */
const HANDFUL = 4;
/** In CSS pixels. */
const FINGERTIP = 44;

/** The pieces that the player holds, on a small canvas of their own that is moved, not redrawn. */
export class Hand {
  /** The piece that was picked up. The others keep their places about it. */
  readonly piece: Piece;
  readonly pieces: Piece[];
  /** Whether it holds several groups out of a tray, which have no places to keep. */
  readonly isHandful: boolean;
  /** Where the held piece's centre is on the table. */
  at: Vec;
  /** Whether a single piece is shown at least as large as a fingertip. */
  isMagnified = false;
  readonly #canvas: HTMLCanvasElement;
  readonly #scene: Scene;
  readonly #viewport: Viewport;
  /** Measured from the held piece's centre. */
  #poses: Posed[];
  #extent: Rect = { left: 0, top: 0, right: 0, bottom: 0 };
  #drawn: { area: Rect; zoom: number } | undefined;

  constructor(host: HTMLElement, scene: Scene, viewport: Viewport, piece: Piece, pieces: Piece[]) {
    this.piece = piece;
    this.pieces = pieces;
    this.at = piece.at;
    this.#scene = scene;
    this.#viewport = viewport;
    const isFromTray = pieces.some((it) => trayOf(scene, it) !== undefined);
    this.isHandful = isFromTray && pieces.length > piece.group.pieces.length;
    this.#poses = this.isHandful
      ? handfulOf(piece, pieces)
      : pieces.map((it) => [it, { at: minus(it.at, piece.at), turn: it.turn }]);
    this.#measure();
    this.#canvas = host.appendChild(document.createElement("canvas"));
    this.#canvas.className = pieces.length === 1 ? "jigsaw-hand single" : "jigsaw-hand";
    this.#canvas.hidden = true;
  }

  get turn(): number {
    return this.#poses.find(([piece]) => piece === this.piece)?.[1].turn ?? 0;
  }

  /** Stops at the table's edge. */
  moveTo(at: Vec): void {
    this.at = plus(at, wayInto(shifted(this.#extent, at), this.#scene.bounds));
  }

  /** Returns whether it could turn, which several separate groups cannot. */
  turnOnce(): boolean {
    if (this.pieces.length !== this.piece.group.pieces.length) return false;
    const by = this.#scene.pieces.turnStep;
    this.#poses = this.#poses.map(([piece, { at, turn }]) => [
      piece,
      { at: turned(at, by), turn: (turn + by) % 360 },
    ]);
    this.#measure();
    if (!reducedMotion()) {
      flourish(
        this.#canvas,
        { rotate: [`${-by}deg`, "0deg"] },
        { duration: 120, easing: "ease-out" },
      );
    }
    return true;
  }

  show(): void {
    const least = this.isMagnified && this.pieces.length === 1 ? FINGERTIP / SIDE : 0;
    const zoom = Math.max(this.#viewport.camera.zoom, least);
    if (!this.#drawn || Math.abs(Math.log(zoom / this.#drawn.zoom)) > 0.3) {
      this.#drawn = { area: this.#draw(zoom), zoom };
    }
    const { left, top, right, bottom } = mapped(this.#drawn.area, (it) => times(it, zoom));
    const ratio = pixelRatio(this.#viewport.size);
    const onPixel = (length: number): number => Math.round(length * ratio) / ratio;
    const { x, y } = this.#viewport.toSurface(this.at);
    const { style } = this.#canvas;
    style.translate = `${onPixel(x + left)}px ${onPixel(y + top)}px`;
    style.width = `${onPixel(right - left)}px`;
    style.height = `${onPixel(bottom - top)}px`;
    style.transformOrigin = `${-left}px ${-top}px`;
    this.#canvas.hidden = false;
  }

  remove(): void {
    this.#canvas.remove();
    release(this.#canvas);
  }

  #measure(): void {
    this.#extent = this.#poses.map(([piece, pose]) => piece.areaAt(pose)).reduce(union);
    this.#drawn = undefined;
  }

  /** Returns the area that the canvas covers. */
  #draw(zoom: number): Rect {
    const { size } = this.#viewport;
    const scene = this.#scene;
    // The held piece stays in the window, so nothing further from it than that can come into sight.
    const far = times({ x: size.width, y: size.height }, 1 / zoom);
    const area = shared(
      grown(this.#extent, SHADOW_ROOM),
      grown(between(far, times(far, -1)), SIDE),
    );
    const [width, height] = [widthOf(area), heightOf(area)];
    const scale = Math.min(
      zoom * pixelRatio(size),
      Math.sqrt(MOST_PIXELS / (width * height)),
      LONGEST_SIDE / Math.max(width, height),
    );
    const canvas = this.#canvas;
    resize(canvas, width * scale, height * scale);
    const pen = penOf(canvas);
    const lens = { scale, x: Math.round(-area.left * scale), y: Math.round(-area.top * scale) };
    const due = this.#poses.filter(([piece, pose]) => overlap(piece.areaAt(pose), area));
    const shadowed = due.filter(([piece]) => !piece.isEnclosed);
    stampUndersides(pen, lens, scene, shadowed, LIFTED_SHADOW);
    for (const [piece, pose] of due) {
      if (due.length > HANDFUL || scene.sprites.isSharp(piece, pose.turn, scale)) {
        stampFace(pen, lens, scene, piece, pose);
      } else {
        const { canvas: face, left, top } = paintAlone(scene, [piece], scale, pose.turn, false);
        const origin = times(minus(pose.at, turned(piece.home, pose.turn)), scale);
        pen.drawImage(
          face,
          Math.round(origin.x) + lens.x + left,
          Math.round(origin.y) + lens.y + top,
        );
        release(face);
      }
    }
    const whole = { left: 0, top: 0, right: canvas.width, bottom: canvas.height };
    return mapped(whole, ({ x, y }) => ({ x: (x - lens.x) / scale, y: (y - lens.y) / scale }));
  }
}

/** A few of the pieces, fanned out under the one that is held. */
function handfulOf(held: Piece, pieces: Piece[]): Posed[] {
  const some = [held, ...pieces.filter((piece) => piece !== held).slice(0, HANDFUL - 1)];
  const step = { x: SIDE * 0.3, y: SIDE * 0.2 };
  return some.map((it, depth): Posed => [it, { at: times(step, depth), turn: it.turn }]).reverse();
}
