import { find } from "../../shared/dom";
import { onAbort } from "../../shared/lifetime";
import { clamp, heightOf, overlap, type Rect, wayInto, widthOf } from "../model/geometry";
import { isOnTable, type Scene } from "../model/scene";
import { release, releaseOnRemoval } from "./canvas";
import { Layer, type Painter } from "./layer";
import { type Lens, type Palette, paint, readPalette } from "./paint";
import { pixelRatio, type Viewport } from "./viewport";

/** A zoom that has paused for this long is over, and is drawn sharp. */
const REST_MILLIS = 140;
/** The share of a frame that goes to sharpening pieces. */
const SHARPEN_MILLIS = 4;
const OVERVIEW_PIXELS = 1_500_000;

export interface RendererHooks {
  /** Runs at the start of every frame. Returns whether it needs another. */
  onFrame(): boolean;
  /** The finest scale at which pieces are shown off the table. */
  otherScale(): number;
}

/**
 * Keeps the surface up to date, and does nothing while nothing changes. During a zoom the last
 * picture is only stretched, over a coarse one of the whole table that fills in around it.
 */
export class Renderer {
  readonly #surface: HTMLElement;
  readonly #board: HTMLElement;
  readonly #scene: Scene;
  readonly #viewport: Viewport;
  readonly #hooks: RendererHooks;
  readonly #signal: AbortSignal;
  readonly #detail: Layer;
  readonly #overview: Layer;
  #palette: Palette;
  #frame = 0;
  #resting = 0;
  #zoom = { scale: 0, since: 0 };
  #lastMoved = 0;

  constructor(
    surface: HTMLElement,
    scene: Scene,
    viewport: Viewport,
    hooks: RendererHooks,
    signal: AbortSignal,
  ) {
    this.#surface = surface;
    this.#board = find(surface, ".jigsaw-board");
    this.#scene = scene;
    this.#viewport = viewport;
    this.#hooks = hooks;
    this.#signal = signal;
    this.#palette = readPalette(surface);
    const painter: Painter = (pen, lens, area) => paint(pen, lens, area, scene, this.#palette);
    this.#detail = new Layer(find(surface, ".jigsaw-detail", HTMLCanvasElement), painter);
    this.#overview = new Layer(find(surface, ".jigsaw-overview", HTMLCanvasElement), painter);

    const { bounds } = scene;
    const scale = Math.sqrt(OVERVIEW_PIXELS / (widthOf(bounds) * heightOf(bounds)));
    const [x, y] = [Math.round(-bounds.left * scale), Math.round(-bounds.top * scale)];
    this.#overview.resize(widthOf(bounds) * scale, heightOf(bounds) * scale);
    this.#overview.lookThrough({ scale, x, y });
    releaseOnRemoval(this.#detail.canvas);
    onAbort(signal, () => {
      cancelAnimationFrame(this.#frame);
      clearTimeout(this.#resting);
      release(this.#overview.canvas);
    });
  }

  get lens(): Lens {
    const ratio = pixelRatio(this.#viewport.size);
    const { x, y } = this.#viewport.toSurface({ x: 0, y: 0 });
    const scale = this.#viewport.camera.zoom * ratio;
    return { scale, x: Math.round(x * ratio), y: Math.round(y * ratio) };
  }

  readonly wake = (): void => {
    if (this.#frame || this.#signal.aborted) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      this.draw();
    });
  };

  invalidate(areas: Rect[]): void {
    for (const area of areas) {
      this.#detail.invalidate(area);
      this.#overview.invalidate(area);
    }
    if (areas.length > 0) this.wake();
  }

  invalidateAll(): void {
    this.#palette = readPalette(this.#surface);
    this.#detail.invalidateAll();
    this.#overview.invalidateAll();
    this.wake();
  }

  draw(): void {
    const now = performance.now();
    const gliding = this.#viewport.advance(now);
    const busy = this.#hooks.onFrame();
    const { lens } = this;
    const detail = this.#detail;
    if (lens.scale !== this.#zoom.scale) this.#zoom = { scale: lens.scale, since: now };
    const moved = lens.x !== detail.lens.x || lens.y !== detail.lens.y;
    if (moved) this.#lastMoved = now;
    const resized = this.#fitCanvas();
    const zooming = lens.scale !== detail.lens.scale && now - this.#zoom.since < REST_MILLIS;

    let sharpening = false;
    if (resized || !zooming) {
      detail.lookThrough(lens);
      sharpening = this.#scene.lifted.size === 0 && this.#sharpen(lens.scale, now);
    }
    detail.repaint();
    this.#show(zooming && !resized);
    if (gliding || busy || zooming || sharpening) this.wake();
    clearTimeout(this.#resting);
    this.#resting = window.setTimeout(() => this.#rest(), REST_MILLIS);
  }

  /** Returns whether the surface had changed its size. */
  #fitCanvas(): boolean {
    const { size } = this.#viewport;
    const ratio = pixelRatio(size);
    const [width, height] = [Math.ceil(size.width * ratio), Math.ceil(size.height * ratio)];
    const { canvas } = this.#detail;
    if (canvas.width === width && canvas.height === height) return false;
    this.#detail.resize(width, height);
    canvas.style.width = `${width / ratio}px`;
    canvas.style.height = `${height / ratio}px`;
    return true;
  }

  #show(stretched: boolean): void {
    const viewport = this.#viewport;
    const { canvas, area, lens } = this.#detail;
    const { x, y } = viewport.toSurface({ x: area.left, y: area.top });
    const stretch = this.#zoom.scale / lens.scale;
    canvas.style.transform = stretched ? `translate(${x}px, ${y}px) scale(${stretch})` : "";
    // At a fractional scale the canvas may lie between the screen's pixels, and would be smoothed.
    const isExact = !stretched && pixelRatio(viewport.size) === devicePixelRatio;
    canvas.classList.toggle("unsmoothed", isExact && !Number.isInteger(devicePixelRatio));
    const gap = wayInto(viewport.area, area);
    const covered = !stretched || (stretch >= 1 && gap.x === 0 && gap.y === 0);
    this.#overview.canvas.hidden = covered;
    if (!covered) {
      this.#overview.repaint();
      viewport.place(this.#overview.canvas, this.#overview.area);
    }
    viewport.place(this.#board, this.#scene.pieces.board);
  }

  /** Returns whether there is more to do. */
  #sharpen(wanted: number, frameStart: number): boolean {
    const scene = this.#scene;
    const { area, canvas } = this.#detail;
    const visible = scene.pieces.all.filter((it) => overlap(it.area, area) && isOnTable(scene, it));
    const budget = clamp(canvas.width * canvas.height * 2.5, 4e6, 12e6);
    const scale = scene.sprites.makeRoom(visible, wanted, budget);
    let sharpened = 0;
    for (const piece of visible) {
      if (sharpened > 0 && performance.now() - frameStart > SHARPEN_MILLIS) return true;
      if (!scene.sprites.sharpen(piece, piece.turn, scale)) continue;
      this.#detail.invalidate(piece.area);
      sharpened++;
    }
    return frameStart - this.#lastMoved > REST_MILLIS && this.#refine();
  }

  #refine(): boolean {
    const scale = Math.max(this.#zoom.scale, this.#hooks.otherScale());
    return this.#scene.artwork.refine(scale, this.wake);
  }

  /** Catches up on what could wait until the player paused. */
  #rest(): void {
    if (this.#scene.lifted.size > 0) return;
    this.#overview.repaint();
    if (this.#refine()) this.wake();
  }
}
