import type { Camera as SavedCamera } from "../../bindings/jigsaw/Camera";
import { reducedMotion } from "../../shared/backend/settings";
import * as lens from "../model/camera";
import { centreOf, type Extent, mapped, overlap, type Rect, type Vec } from "../model/geometry";
import { SIDE } from "../model/piece";
import { LONGEST_SIDE } from "./canvas";

const GLIDE_MILLIS = 260;
/** Of the size at which the board fills the surface. */
const SMALLEST_BOARD = 0.6;
/** A zoom at which pieces are easy to tell apart and to pick up. */
export const CLOSE_ZOOM = 48 / SIDE;
const WORTH_CLOSING_IN = 1.15;

export interface ViewportOptions {
  bounds: Rect;
  board: Rect;
  saved: SavedCamera | null;
  /** What is shown until the player moves the camera. */
  everything(): Rect;
  /** The board and the pieces, which need less room as the puzzle goes on. */
  inUse(): Rect;
  /** Whether the camera must stay on `everything`, as on a finished picture. */
  isFramed(): boolean;
  onMove(): void;
  /** What a saved camera is measured by, if that is more than the surface, which panels shrink. */
  room?(): Extent;
  /** What floats over the surface, in its pixels. */
  covers?(): Rect[];
}

export function surfaceSize(surface: HTMLElement): Extent {
  return { width: Math.max(surface.clientWidth, 40), height: Math.max(surface.clientHeight, 40) };
}

/** Canvas pixels to a CSS pixel. */
export function pixelRatio({ width, height }: Extent): number {
  return Math.min(devicePixelRatio, LONGEST_SIDE / Math.max(width, height));
}

/** The camera as the player moves it about a surface that can change its size. */
export class Viewport {
  size: Extent;
  camera: lens.Camera;
  /** What to save: `null` while the camera just fits everything. */
  saved: SavedCamera | null;
  readonly #options: ViewportOptions;
  #lastClose = 0;
  #glide: { from: lens.Camera; to: lens.Camera; start: number } | undefined;

  constructor(size: Extent, options: ViewportOptions) {
    this.#options = options;
    this.size = size;
    this.saved = options.saved;
    this.camera = this.#restored();
  }

  get area(): Rect {
    return lens.inView(this.camera, this.size);
  }

  toTable(point: Vec): Vec {
    return lens.toTable(this.camera, this.size, point);
  }

  toSurface(point: Vec): Vec {
    return lens.toSurface(this.camera, this.size, point);
  }

  /** Puts an element of the surface over part of the table. */
  place({ style }: HTMLElement, area: Rect): void {
    const { left, top, right, bottom } = mapped(area, (corner) => this.toSurface(corner));
    style.translate = `${left}px ${top}px`;
    style.width = `${right - left}px`;
    style.height = `${bottom - top}px`;
  }

  resize(size: Extent, smoothly = false): void {
    this.size = size;
    this.#go(this.#restored(), smoothly);
  }

  /** For when a panel takes part of the surface or gives it back. What stays in sight stays put. */
  crop(size: Extent): void {
    const centre = this.toTable({ x: size.width / 2, y: size.height / 2 });
    if (!this.saved) {
      this.resize(size);
      return;
    }
    this.size = size;
    this.centreOn(centre);
  }

  /** On a small screen, pieces that are parked beside the board must not shrink it. Fit finds them. */
  keepBoardPlayable(): void {
    const board = lens.fitted(this.#options.board, this.size);
    if (!this.saved && this.camera.zoom < board.zoom * SMALLEST_BOARD) this.#choose(board, false);
  }

  /** Shows every piece. With `orBoard`, a camera that already does closes in on the board. */
  fit(orBoard = false): void {
    this.saved = null;
    const board = lens.fitted(this.#options.board, this.size);
    const [wide, close] = [this.#restored(), lens.fitted(this.#options.inUse(), this.size)];
    const all = close.zoom > wide.zoom * WORTH_CLOSING_IN ? close : wide;
    const isFitted = JSON.stringify(all) === JSON.stringify(this.camera);
    const next = orBoard && isFitted && board.zoom > all.zoom * WORTH_CLOSING_IN ? board : all;
    if (next === wide) this.#go(wide, true);
    else this.#choose(next, true);
  }

  /** From far it closes in on a point, as near as it last was. From anywhere else it shows everything. */
  flip(about: Vec | undefined): void {
    const { centre, zoom } = this.#glide?.to ?? this.camera;
    const far = lens.fitted(this.#options.inUse(), this.size).zoom;
    if (zoom > far * WORTH_CLOSING_IN) {
      this.#lastClose = zoom;
      this.fit();
    } else {
      const least = Math.max(CLOSE_ZOOM, far * 2.5);
      const close = this.#lastClose > least * 0.6 ? this.#lastClose : least;
      this.#choose({ centre: about ?? centre, zoom: close }, true);
    }
  }

  centreOn(centre: Vec): void {
    this.#choose({ centre, zoom: this.camera.zoom }, false);
  }

  pan(by: Vec): void {
    this.#choose(lens.panned(this.camera, by), false);
  }

  zoomAt(about: Vec, by: number): void {
    this.#choose(lens.zoomed(this.camera, this.size, this.#options.bounds, about, by), false);
  }

  zoomBy(by: number): void {
    const { centre, zoom } = this.#glide?.to ?? this.camera;
    this.#choose({ centre, zoom: zoom * by }, true);
  }

  reveal(area: Rect): void {
    const now = this.#glide?.to ?? this.camera;
    const camera = lens.revealing(now, this.size, area) ?? now;
    const shown = mapped(area, (corner) => lens.toSurface(camera, this.size, corner));
    const isCovered = this.#options.covers?.().some((cover) => overlap(cover, shown));
    if (isCovered) this.#choose({ ...camera, centre: centreOf(area) }, true);
    else if (camera !== now) this.#choose(camera, true);
  }

  /** As `reveal`, unless that would make the pieces too small to play with. Then it goes to `spot`. */
  revealOrGoTo(area: Rect, spot: Vec): void {
    const { zoom } = this.camera;
    if (lens.fitted(area, this.size).zoom > Math.min(zoom, CLOSE_ZOOM) * 0.7) this.reveal(area);
    else this.#choose({ centre: spot, zoom }, true);
  }

  /** Moves a glide on. Returns whether there was one. */
  advance(now: number): boolean {
    if (!this.#glide) return false;
    const { from, to, start } = this.#glide;
    const done = (now - start) / GLIDE_MILLIS;
    this.camera = done < 1 ? lens.partWay(from, to, 1 - (1 - done) ** 3) : to;
    if (done >= 1) this.#glide = undefined;
    return true;
  }

  #restored(): lens.Camera {
    const { size, saved } = this;
    if (!saved) return lens.fitted(this.#options.everything(), size);
    return this.#allowed(lens.fromSaved(saved, this.#options.room?.() ?? size));
  }

  #allowed(wanted: lens.Camera): lens.Camera {
    const { bounds, everything, isFramed } = this.#options;
    const camera = lens.limited(wanted, this.size, bounds);
    return isFramed() ? lens.framing(camera, this.size, everything()) : camera;
  }

  #choose(wanted: lens.Camera, smoothly: boolean): void {
    const camera = this.#allowed(wanted);
    this.saved = lens.toSaved(camera, this.#options.room?.() ?? this.size);
    this.#go(camera, smoothly);
  }

  #go(to: lens.Camera, smoothly: boolean): void {
    const glides = smoothly && !reducedMotion();
    this.#glide = glides ? { from: this.camera, to, start: performance.now() } : undefined;
    if (!glides) this.camera = to;
    this.#options.onMove();
  }
}
