import type { Picture } from "../../bindings/Picture";
import { loadPicture } from "../../shared/pictures";
import { heightOf, type Rect, sides, widthOf } from "../model/geometry";
import { blank, type Pen, release } from "./canvas";

/** A large drawing is slow to render, so it is done in squares of this side, one to a frame. */
const TILE = 384;
/** A copy may be enlarged by this much before a finer one is wanted. */
const STRETCH = 1.12;

type Copy = HTMLImageElement | HTMLCanvasElement;

/** A puzzle's picture, at whichever resolution suits the size that it is drawn at. */
export class Artwork {
  /** Counts up when finer detail arrives, so that what was drawn from less can be drawn again. */
  edition = 0;
  readonly #picture: Picture;
  readonly #first: HTMLImageElement;
  readonly #board: Rect;
  readonly #longest: number;
  readonly #halves = new Map<Copy, HTMLCanvasElement>();
  #master: HTMLCanvasElement | undefined;
  #finished: HTMLCanvasElement | undefined;
  #rendering: Iterator<void> | "loading" | "over" | undefined;

  /** `first` is the picture's "play" rendition, and `longest` limits the finest copy's side. */
  constructor(picture: Picture, first: HTMLImageElement, board: Rect, longest: number) {
    this.#picture = picture;
    this.#first = first;
    this.#board = board;
    this.#longest = longest;
  }

  /** Draws the picture over the board, with a pen that has `scale` pixels to a table unit. */
  draw(pen: Pen, scale: number): void {
    const copy = this.#copyFor(scale);
    const density = this.#density(copy);
    const [width, height] = [widthOf(this.#board) * density, heightOf(this.#board) * density];
    const [left, top] = [(copy.width - width) / 2, (copy.height - height) / 2];
    pen.drawImage(copy, left, top, width, height, ...sides(this.#board));
  }

  /** Does a frame's work towards the detail that `scale` needs. Returns whether there is more. */
  refine(scale: number, wake: () => void): boolean {
    if (this.#rendering === undefined && scale > this.#density(this.#first) * STRETCH) {
      void this.#loadMaster().then(wake);
    }
    if (typeof this.#rendering !== "object") return false;
    if (this.#rendering.next().done) this.#rendering = "over";
    return true;
  }

  /** Lets go of every copy. They are made again if they are needed. */
  clear(): void {
    for (const canvas of [...this.#halves.values(), this.#master]) release(canvas);
    this.#halves.clear();
    this.#master = undefined;
    this.#finished = undefined;
    if (this.#rendering !== "loading") this.#rendering = undefined;
  }

  /** Pixels to a table unit, when the copy just covers the board. */
  #density({ width, height }: Copy): number {
    return Math.min(width / widthOf(this.#board), height / heightOf(this.#board));
  }

  /** Shrinking by more than half in one step would alias. */
  #copyFor(scale: number): Copy {
    const suffices = (copy: Copy, share = 1): boolean =>
      this.#density(copy) * share * STRETCH >= scale;
    let copy: Copy = suffices(this.#first) ? this.#first : (this.#finished ?? this.#first);
    while (suffices(copy, 0.5) && copy.width > 8) copy = this.#halved(copy);
    return copy;
  }

  #halved(copy: Copy): HTMLCanvasElement {
    const known = this.#halves.get(copy);
    if (known) return known;
    const pen = blank(copy.width / 2, copy.height / 2);
    pen.drawImage(copy, 0, 0, pen.canvas.width, pen.canvas.height);
    this.#halves.set(copy, pen.canvas);
    return pen.canvas;
  }

  async #loadMaster(): Promise<void> {
    this.#rendering = "loading";
    // Without it the pieces are only softer, so play goes on.
    const full = await loadPicture(this.#picture, "full").catch(() => undefined);
    const isDrawing = this.#picture.kind === "builtIn";
    const isFiner = full && (isDrawing || full.width > this.#first.width);
    this.#rendering = isFiner ? this.#render(full, isDrawing) : "over";
  }

  *#render(full: HTMLImageElement, isDrawing: boolean): Iterator<void> {
    const side = Math.min(this.#longest, isDrawing ? Infinity : Math.max(full.width, full.height));
    const factor = side / Math.max(this.#first.width, this.#first.height);
    const pen = blank(this.#first.width * factor, this.#first.height * factor);
    const { width, height } = pen.canvas;
    this.#master = pen.canvas;
    for (let top = 0; top < height; top += TILE) {
      for (let left = 0; left < width; left += TILE) {
        pen.save();
        pen.beginPath();
        pen.rect(left, top, TILE, TILE);
        pen.clip();
        pen.drawImage(full, 0, 0, width, height);
        pen.restore();
        yield;
      }
    }
    this.#finished = pen.canvas;
    this.edition++;
  }
}
