import type { Picture } from "../../bindings/Picture";
import { loadPicture } from "../../shared/pictures";
import { heightOf, type Rect, shared, sides, widthOf } from "../model/geometry";
import { blank, halved, LONGEST_SIDE, type Pen, release } from "./canvas";

/** A large drawing is slow to render, so it is done in squares of this side, one to a frame. */
const TILE = 384;
/** A copy may be enlarged by this much before a finer one is wanted. */
const STRETCH = 1.12;

/** What a picture is drawn from: the copy that loads first, a finer one, or the drawing itself. */
export const DETAIL = { first: 0, master: 1, drawing: 2 };

type Copy = HTMLImageElement | HTMLCanvasElement;

/** A puzzle's picture, at whichever resolution suits the size that it is drawn at. */
export class Artwork {
  readonly #picture: Picture;
  readonly #first: HTMLImageElement;
  readonly #board: Rect;
  readonly #longest: number;
  readonly #halves = new Map<Copy, HTMLCanvasElement>();
  #drawing: HTMLImageElement | undefined;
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

  /** The most detail that there is for `scale`. The drawing is slow, and so only for `leisure`. */
  detailFor(scale: number, leisure: boolean): number {
    const master = this.#finished;
    if (!master || scale <= this.#density(this.#first) * STRETCH) return DETAIL.first;
    const isFiner = leisure && this.#drawing && scale > this.#density(master) * STRETCH;
    return isFiner ? DETAIL.drawing : DETAIL.master;
  }

  /** Draws what lies over `area` of the board, with a pen that has `scale` pixels to a table unit. */
  draw(pen: Pen, area: Rect, scale: number, detail = DETAIL.master): void {
    const copy = this.#copyFor(scale);
    const density = this.#density(copy);
    const [width, height] = [copy.width / density, copy.height / density];
    const [left, top] = [(widthOf(this.#board) - width) / 2, (heightOf(this.#board) - height) / 2];
    pen.save();
    pen.beginPath();
    pen.rect(...sides(shared(area, this.#board)));
    pen.clip();
    pen.drawImage((detail === DETAIL.drawing && this.#drawing) || copy, left, top, width, height);
    pen.restore();
  }

  /** Reading a drawing takes several frames, which are better spent before play than in a drag. */
  async readDrawing(): Promise<void> {
    if (this.#picture.kind !== "builtIn") return;
    this.#drawing = await loadPicture(this.#picture, "full").catch(() => undefined);
    if (this.#drawing) blank(1, 1).drawImage(this.#drawing, 0, 0, LONGEST_SIDE, LONGEST_SIDE);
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

  #copyFor(scale: number): Copy {
    const suffices = (copy: Copy, share = 1): boolean =>
      this.#density(copy) * share * STRETCH >= scale;
    let copy: Copy = suffices(this.#first) ? this.#first : (this.#finished ?? this.#first);
    while (suffices(copy, 0.5) && copy.width > 8) copy = this.#halved(copy);
    return copy;
  }

  #halved(copy: Copy): HTMLCanvasElement {
    const half = this.#halves.get(copy) ?? halved(copy);
    this.#halves.set(copy, half);
    return half;
  }

  async #loadMaster(): Promise<void> {
    this.#rendering = "loading";
    // Without it the pieces are only softer, so play goes on.
    const full = this.#drawing ?? (await loadPicture(this.#picture, "full").catch(() => undefined));
    const isDrawing = this.#picture.kind === "builtIn";
    if (isDrawing) this.#drawing = full;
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
    // Halving it all at once would take several frames.
    const half = blank(width / 2, height / 2);
    this.#halves.set(pen.canvas, half.canvas);
    for (let top = 0; top < height; top += TILE) {
      half.drawImage(pen.canvas, 0, top, width, TILE, 0, top / 2, half.canvas.width, TILE / 2);
      yield;
    }
    this.#finished = pen.canvas;
  }
}
