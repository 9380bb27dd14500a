import { grown, mapped, overlap, type Rect, roundedOut, sides, union } from "../model/geometry";
import { type Pen, penOf, resize } from "./canvas";
import { type Lens, spill } from "./paint";

/** Past this many, one large repaint is quicker than all the small ones. */
const MOST_PATCHES = 48;

export type Painter = (pen: Pen, lens: Lens, area: Rect) => void;

/** A canvas that keeps a picture of part of the table, and repaints only what has changed. */
export class Layer {
  readonly canvas: HTMLCanvasElement;
  lens: Lens = { scale: 1, x: 0, y: 0 };
  readonly #pen: Pen;
  readonly #painter: Painter;
  /** In the canvas's pixels. */
  #patches: Rect[] = [];

  constructor(canvas: HTMLCanvasElement, painter: Painter) {
    this.canvas = canvas;
    this.#pen = penOf(canvas, { alpha: false });
    this.#painter = painter;
  }

  /** The part of the table that it shows. */
  get area(): Rect {
    return this.#onTable(this.#whole);
  }

  get #whole(): Rect {
    return { left: 0, top: 0, right: this.canvas.width, bottom: this.canvas.height };
  }

  resize(width: number, height: number): void {
    resize(this.canvas, width, height);
    this.invalidateAll();
  }

  invalidateAll(): void {
    this.#patches = [this.#whole];
  }

  /** Marks a piece's area, with its shadow, to be repainted. */
  invalidate(area: Rect): void {
    const { scale, x, y } = this.lens;
    const toPixels = (corner: { x: number; y: number }) => ({
      x: corner.x * scale + x,
      y: corner.y * scale + y,
    });
    const patch = roundedOut(mapped(grown(area, spill(scale)), toPixels));
    if (overlap(patch, this.#whole)) this.#patches.push(patch);
  }

  /** A pan keeps the pixels that are still in view, and leaves only the new strips to paint. */
  lookThrough(lens: Lens): void {
    const [dx, dy] = [lens.x - this.lens.x, lens.y - this.lens.y];
    if (lens.scale !== this.lens.scale) {
      this.invalidateAll();
    } else if (dx !== 0 || dy !== 0) {
      this.repaint();
      this.#pen.drawImage(this.canvas, dx, dy);
      const all = this.#whole;
      if (dx) this.#patches.push(dx > 0 ? { ...all, right: dx } : { ...all, left: all.right + dx });
      if (dy)
        this.#patches.push(dy > 0 ? { ...all, bottom: dy } : { ...all, top: all.bottom + dy });
    }
    this.lens = lens;
  }

  repaint(): void {
    const patches = this.#patches.splice(0);
    const pen = this.#pen;
    for (const patch of patches.length > MOST_PATCHES ? [patches.reduce(union)] : patches) {
      pen.save();
      pen.beginPath();
      pen.rect(...sides(patch));
      pen.clip();
      this.#painter(pen, this.lens, this.#onTable(patch));
      pen.restore();
    }
  }

  #onTable(pixels: Rect): Rect {
    const { scale, x, y } = this.lens;
    return mapped(pixels, (corner) => ({ x: (corner.x - x) / scale, y: (corner.y - y) / scale }));
  }
}
