import { find } from "../../shared/dom";
import { onAbort } from "../../shared/lifetime";
import { clamp, contains, heightOf, type Rect, sides, widthOf } from "../model/geometry";
import { SIDE } from "../model/piece";
import { isOnTable, type Scene } from "../model/scene";
import { release, releaseOnRemoval } from "./canvas";
import { Layer, type Painter } from "./layer";
import { type Palette, paint, paintBoard, readPalette } from "./paint";
import { atPose, type Lens, TABLE } from "./stamp";
import { pixelRatio, type Viewport } from "./viewport";

/** A camera that has paused for this long is at rest, and what it shows is drawn sharp. */
const REST_MILLIS = 140;
/** The share of a frame that goes to a large repaint, in motion and at rest, and to sharpening. */
const PAINT_MILLIS = { moving: 7, atRest: 25 };
const SHARPEN_MILLIS = 4;
const BACKDROP_PIXELS = 1_500_000;
/** So many pieces can all be painted in one frame. */
const MOST_AT_ONCE = 1200;
/** Smaller pieces are too many to sharpen while the table moves. */
const SMALLEST_SHARPENED_IN_A_PAN = 24;

export interface RendererHooks {
  /** Runs at the start of every frame. Returns whether it needs another. */
  onFrame(): boolean;
  /** Runs once the table is painted as it stands. */
  onPainted(): void;
  /** Does a little of what can wait until the player pauses. Returns whether there is more. */
  atLeisure(): boolean;
  /** The finest scale at which the picture is shown off the table. */
  otherScale(): number;
}

/**
 * Keeps the surface up to date, and does nothing while nothing changes. During a zoom the last
 * picture is only stretched, over a coarse one of the whole table that fills in around it.
 */
export class Renderer {
  /** The whole table, coarsely. */
  readonly backdrop: Layer;
  readonly #surface: HTMLElement;
  readonly #board: HTMLElement;
  readonly #scene: Scene;
  readonly #viewport: Viewport;
  readonly #hooks: RendererHooks;
  readonly #signal: AbortSignal;
  readonly #detail: Layer;
  #palette: Palette;
  #frame = 0;
  #resting = 0;
  #zoom = { scale: 0, since: 0 };
  #lastMoved = 0;
  /** The detail that all in view has been drawn with, until something changes. */
  #sharpWith: number | undefined;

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
    const bare: Painter = (pen, lens, area) => paintBoard(pen, lens, area, scene, this.#palette);
    const coarse: Painter = (pen, lens, area) => {
      bare(pen, lens, area);
      atPose(pen, lens, TABLE, () =>
        pen.drawImage(this.backdrop.canvas, ...sides(this.backdrop.area)),
      );
    };
    const layer = (selector: string, standIn: Painter): Layer => {
      const isLarge = scene.pieces.all.length > MOST_AT_ONCE;
      return new Layer(
        find(surface, selector, HTMLCanvasElement),
        painter,
        isLarge ? standIn : undefined,
      );
    };
    this.#detail = layer(".jigsaw-detail", coarse);
    this.backdrop = layer(".jigsaw-backdrop", bare);

    const { bounds } = scene;
    const scale = Math.sqrt(BACKDROP_PIXELS / (widthOf(bounds) * heightOf(bounds)));
    const [x, y] = [Math.round(-bounds.left * scale), Math.round(-bounds.top * scale)];
    this.backdrop.resize(widthOf(bounds) * scale, heightOf(bounds) * scale, { scale, x, y });
    releaseOnRemoval(this.#detail.canvas);
    onAbort(signal, () => {
      cancelAnimationFrame(this.#frame);
      clearTimeout(this.#resting);
      release(this.backdrop.canvas);
    });
  }

  get #lens(): Lens {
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

  /** Slow work waits until this has stopped. */
  noteMovement(): void {
    this.#lastMoved = performance.now();
    this.wake();
  }

  invalidate(areas: Rect[]): void {
    if (areas.length === 0) return;
    this.#sharpWith = undefined;
    this.#detail.invalidate(areas);
    this.backdrop.invalidate(areas);
    this.wake();
  }

  invalidateAll(): void {
    this.#palette = readPalette(this.#surface);
    this.#sharpWith = undefined;
    this.#detail.invalidateAll();
    this.backdrop.invalidateAll();
    this.wake();
  }

  /** With `wholly`, it takes as long as it must. */
  draw(wholly = false): void {
    const now = performance.now();
    const gliding = this.#viewport.advance(now);
    const busy = this.#hooks.onFrame();
    const [lens, detail] = [this.#lens, this.#detail];
    if (lens.scale !== this.#zoom.scale) this.#zoom = { scale: lens.scale, since: now };
    const moved =
      lens.scale !== detail.lens.scale || lens.x !== detail.lens.x || lens.y !== detail.lens.y;
    if (moved) [this.#lastMoved, this.#sharpWith] = [now, undefined];
    this.#fitCanvas(lens);
    const zooming = lens.scale !== detail.lens.scale && now - this.#zoom.since < REST_MILLIS;
    if (!zooming) detail.lookThrough(lens);

    const isFree = !zooming && this.#scene.lifted.size === 0;
    const atRest = isFree && now - this.#lastMoved >= REST_MILLIS;
    const improving =
      isFree && (this.#sharpen(now, moved, atRest) || (atRest && this.#catchUp(now)));
    detail.repaint(wholly ? Infinity : now + PAINT_MILLIS[atRest ? "atRest" : "moving"]);
    if (!detail.isBehind) this.#hooks.onPainted();
    this.#show(zooming, now);
    clearTimeout(this.#resting);
    if (gliding || busy || zooming || improving || detail.isBehind) this.wake();
    else if (isFree && !atRest) this.#resting = window.setTimeout(this.wake, REST_MILLIS);
  }

  #fitCanvas(lens: Lens): void {
    const { size } = this.#viewport;
    const ratio = pixelRatio(size);
    const [width, height] = [Math.ceil(size.width * ratio), Math.ceil(size.height * ratio)];
    const { canvas } = this.#detail;
    if (canvas.width === width && canvas.height === height) return;
    this.#detail.resize(width, height, lens);
    this.#sharpWith = undefined;
    canvas.style.width = `${width / ratio}px`;
    canvas.style.height = `${height / ratio}px`;
  }

  #show(stretched: boolean, now: number): void {
    const { backdrop } = this;
    const viewport = this.#viewport;
    const { canvas, area, lens } = this.#detail;
    const { x, y } = viewport.toSurface({ x: area.left, y: area.top });
    const stretch = this.#zoom.scale / lens.scale;
    canvas.style.transform = stretched ? `translate(${x}px, ${y}px) scale(${stretch})` : "";
    // At a fractional scale the canvas may lie between the screen's pixels, and would be smoothed.
    const isExact = !stretched && pixelRatio(viewport.size) === devicePixelRatio;
    canvas.classList.toggle("unsmoothed", isExact && !Number.isInteger(devicePixelRatio));
    const covered = !stretched || contains(area, viewport.area);
    backdrop.canvas.hidden = covered;
    if (!covered) {
      backdrop.repaint(now + SHARPEN_MILLIS);
      viewport.place(backdrop.canvas, backdrop.area);
    }
    viewport.place(this.#board, this.#scene.pieces.board);
  }

  /** Returns whether there is more to do. */
  #sharpen(frameStart: number, moved: boolean, atRest: boolean): boolean {
    const scene = this.#scene;
    const { sprites, artwork } = scene;
    const { area, canvas, lens } = this.#detail;
    if (!atRest && SIDE * lens.scale < SMALLEST_SHARPENED_IN_A_PAN) return false;
    const wanted = artwork.detailFor(lens.scale, atRest);
    if (wanted <= (this.#sharpWith ?? -1)) return false;
    if (this.#detail.isBehind && !moved) return true;
    if (scene.whole && atRest) {
      this.#detail.paintOver((pen) =>
        atPose(pen, lens, TABLE, () => artwork.draw(pen, area, lens.scale, wanted)),
      );
    }
    const visible = scene.pieces.near(area).filter((piece) => isOnTable(scene, piece));
    const budget = clamp(canvas.width * canvas.height * 2.5, 4e6, 12e6);
    const scale = sprites.scaleFor(visible, lens.scale, budget);
    if (moved) sprites.makeRoom(visible, budget);
    const detail = artwork.detailFor(scale, atRest);
    const sharpened: Rect[] = [];
    for (const piece of visible) {
      if (sharpened.length > 0 && performance.now() - frameStart > SHARPEN_MILLIS) break;
      if (sprites.sharpen(piece, piece.turn, scale, detail)) sharpened.push(piece.area);
    }
    this.#detail.invalidate(sharpened);
    if (sharpened.length > 0) return true;
    sprites.dropStale();
    this.#sharpWith = wanted;
    return false;
  }

  /** Does one of the things that can wait until the player pauses. Returns whether there was one. */
  #catchUp(frameStart: number): boolean {
    if (this.#detail.isBehind) return true;
    if (this.backdrop.isBehind) {
      this.backdrop.repaint(frameStart + PAINT_MILLIS.moving);
      return true;
    }
    if (this.#hooks.atLeisure()) return true;
    const scale = Math.max(this.#zoom.scale, this.#hooks.otherScale());
    return this.#scene.artwork.refine(scale, this.wake);
  }
}
