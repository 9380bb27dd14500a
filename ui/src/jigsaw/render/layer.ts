import {
  grown,
  mapped,
  overlap,
  type Rect,
  roundedOut,
  shared,
  shifted,
  sides,
  union,
} from "../model/geometry";
import { SIDE } from "../model/piece";
import { type Pen, penOf, resize } from "./canvas";
import { spill } from "./paint";
import type { Lens } from "./stamp";

/** Past this many, one large repaint is quicker than all the small ones. */
const MOST_PATCHES = 48;
/** A large repaint goes in squares that are this many pieces wide. */
const TILE_PIECES = 12;

export type Painter = (pen: Pen, lens: Lens, area: Rect) => void;

/** A canvas that keeps a picture of part of the table, and repaints only what has changed. */
export class Layer {
  readonly canvas: HTMLCanvasElement;
  lens: Lens = { scale: 1, x: 0, y: 0 };
  readonly #pen: Pen;
  readonly #painter: Painter;
  readonly #standIn: Painter | undefined;
  /** What is painted in the next frame, and what may take several. Both are in the canvas's pixels. */
  #patches: Rect[] = [];
  #tiles: Rect[] = [];

  /** With a `standIn`, large repaints take several frames, and that fills in meanwhile. */
  constructor(canvas: HTMLCanvasElement, painter: Painter, standIn?: Painter) {
    this.canvas = canvas;
    this.#pen = penOf(canvas, { alpha: false });
    this.#painter = painter;
    this.#standIn = standIn;
  }

  /** The part of the table that it shows. */
  get area(): Rect {
    return this.#onTable(this.#whole);
  }

  get isBehind(): boolean {
    return this.#tiles.length + this.#patches.length > 0;
  }

  get #whole(): Rect {
    return { left: 0, top: 0, right: this.canvas.width, bottom: this.canvas.height };
  }

  resize(width: number, height: number, lens: Lens): void {
    resize(this.canvas, width, height);
    this.lens = lens;
    if (this.#standIn) this.#paint(this.#whole, this.#standIn);
    this.invalidateAll();
  }

  invalidateAll(): void {
    this.#patches = [];
    this.#tiles = [];
    this.#queue(this.#whole);
  }

  /** Marks pieces' areas, with their shadows, to be repainted. */
  invalidate(areas: Rect[]): void {
    const margin = spill(this.lens.scale);
    const patches = areas.map((area) => roundedOut(this.#inPixels(grown(area, margin))));
    this.#patches = this.#patches.concat(patches.filter((it) => overlap(it, this.#whole)));
    if (this.#patches.length > MOST_PATCHES) this.#queue(this.#patches.splice(0).reduce(union));
  }

  /** Keeps the pixels that are still in view. After a pan only the new strips are left to paint. */
  lookThrough(lens: Lens): void {
    const [old, area, whole] = [this.lens, this.area, this.#whole];
    const by = { x: lens.x - old.x, y: lens.y - old.y };
    const isPan = lens.scale === old.scale;
    if (isPan && by.x === 0 && by.y === 0) return;
    this.lens = lens;
    if (isPan) {
      this.#patches = this.#patches.map((it) => shifted(it, by));
      this.#tiles = this.#tiles.map((it) => shifted(it, by)).filter((it) => overlap(it, whole));
    } else {
      this.invalidateAll();
      if (!this.#standIn) return;
    }
    const kept = isPan ? shifted(whole, by) : this.#inPixels(area);
    this.#pen.drawImage(this.canvas, ...sides(kept));
    const { left, top, right, bottom } = kept;
    const strips = [{ right: left }, { bottom: top }, { left: right }, { top: bottom }];
    for (const strip of strips.map((side) => roundedOut(shared({ ...whole, ...side }, whole)))) {
      if (strip.left >= strip.right || strip.top >= strip.bottom) continue;
      if (this.#standIn) this.#paint(strip, this.#standIn);
      if (isPan) this.#queue(strip);
    }
  }

  /** Paints what is due, and of a large repaint what there is time for. */
  repaint(deadline: number): void {
    for (const patch of this.#patches.splice(0)) this.#paint(patch, this.#painter);
    for (let tile = this.#tiles.shift(); tile; tile = this.#tiles.shift()) {
      this.#paint(tile, this.#painter);
      if (this.#standIn && performance.now() > deadline) return;
    }
  }

  /** Draws on the finished picture. */
  paintOver(painter: Painter): void {
    this.#paint(this.#whole, painter);
  }

  #queue(patch: Rect): void {
    const { left, top, right, bottom } = shared(patch, this.#whole);
    const side = this.#standIn ? Math.ceil(TILE_PIECES * SIDE * this.lens.scale) : Infinity;
    for (let y = top; y < bottom; y += side) {
      for (let x = left; x < right; x += side) {
        const [across, down] = [Math.min(x + side, right), Math.min(y + side, bottom)];
        this.#tiles.push({ left: x, top: y, right: across, bottom: down });
      }
    }
  }

  #paint(patch: Rect, painter: Painter): void {
    const pen = this.#pen;
    pen.save();
    pen.beginPath();
    pen.rect(...sides(patch));
    pen.clip();
    painter(pen, this.lens, this.#onTable(patch));
    pen.restore();
  }

  #inPixels(area: Rect): Rect {
    const { scale, x, y } = this.lens;
    return mapped(area, (corner) => ({ x: corner.x * scale + x, y: corner.y * scale + y }));
  }

  #onTable(pixels: Rect): Rect {
    const { scale, x, y } = this.lens;
    return mapped(pixels, (corner) => ({ x: (corner.x - x) / scale, y: (corner.y - y) / scale }));
  }
}
