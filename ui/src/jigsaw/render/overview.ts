import { find } from "../../shared/dom";
import {
  clamp,
  contains,
  grown,
  heightOf,
  mapped,
  minus,
  type Rect,
  sides,
  times,
  widthOf,
} from "../model/geometry";
import { SIDE } from "../model/piece";
import { halved, penOf, release, resize } from "./canvas";
import type { Layer } from "./layer";
import type { Viewport } from "./viewport";

/** Its longer side in CSS pixels, as a share of the surface's shorter one and at most. */
const SIZE = { share: 0.28, most: 200 };
const LEAST_FRAME = 8;

/** A small map of the board, the pieces and the view, for when the window does not hold them all. */
export class Overview {
  readonly #element: HTMLElement;
  readonly #canvas: HTMLCanvasElement;
  readonly #frame: HTMLElement;
  readonly #viewport: Viewport;
  readonly #board: Rect;
  /** The board and the pieces. */
  #inUse: Rect;
  /** What it was last drawn of, and its pixels to a table unit. */
  #drawn: { area: Rect; zoom: number } | undefined;
  #isStale = true;

  constructor(element: HTMLElement, viewport: Viewport, board: Rect) {
    this.#element = element;
    this.#canvas = find(element, "canvas", HTMLCanvasElement);
    this.#frame = find(element, "span");
    this.#viewport = viewport;
    this.#board = this.#inUse = board;
    const goTo = (event: PointerEvent): void => {
      if (!this.#drawn || !element.hasPointerCapture(event.pointerId)) return;
      const { area, zoom } = this.#drawn;
      const { x, y } = times(minus(event, this.#canvas.getBoundingClientRect()), 1 / zoom);
      viewport.centreOn({ x: area.left + x, y: area.top + y });
    };
    element.addEventListener("pointerdown", (event) => {
      event.stopPropagation();
      element.setPointerCapture(event.pointerId);
      goTo(event);
    });
    element.addEventListener("pointermove", goTo);
  }

  invalidate(): void {
    this.#isStale = true;
  }

  /** Draws the map again, if the table has changed. */
  redraw(backdrop: Layer, inUse: () => Rect): void {
    if (!this.#isStale) return;
    this.#inUse = inUse();
    if (this.#isNeeded) {
      this.#isStale = false;
      this.#draw(backdrop);
    }
    this.show();
  }

  /** Follows the camera. A view that is off the map shows at its edge. */
  show(): void {
    const isHidden = !this.#drawn || !this.#isNeeded;
    if (this.#element.hidden !== isHidden) this.#element.hidden = isHidden;
    if (!this.#drawn || isHidden) return;
    const { area, zoom } = this.#drawn;
    const corner = { x: area.left, y: area.top };
    const view = mapped(this.#viewport.area, (it) => times(minus(it, corner), zoom));
    const span = (from: number, to: number, room: number): [number, number] => {
      const start = clamp(from, 0, room - LEAST_FRAME);
      return [start, clamp(to, start + LEAST_FRAME, room) - start];
    };
    const [x, width] = span(view.left, view.right, widthOf(area) * zoom);
    const [y, height] = span(view.top, view.bottom, heightOf(area) * zoom);
    const { style } = this.#frame;
    style.translate = `${x}px ${y}px`;
    style.width = `${width}px`;
    style.height = `${height}px`;
  }

  get #isNeeded(): boolean {
    return !contains(grown(this.#viewport.area, SIDE / 2), this.#inUse);
  }

  #draw(backdrop: Layer): void {
    const { width, height } = this.#viewport.size;
    const area = grown(this.#inUse, Math.max(widthOf(this.#inUse), heightOf(this.#inUse)) * 0.04);
    const size = Math.min(Math.min(width, height) * SIZE.share, SIZE.most);
    const zoom = size / Math.max(widthOf(area), heightOf(area));
    const scale = zoom * devicePixelRatio;
    resize(this.#canvas, widthOf(area) * scale, heightOf(area) * scale);
    this.#canvas.style.width = `${widthOf(area) * zoom}px`;
    const pen = penOf(this.#canvas);
    pen.setTransform(scale, 0, 0, scale, -area.left * scale, -area.top * scale);
    const copies = [backdrop.canvas];
    for (let fine = backdrop.lens.scale; fine > 2 * scale; fine /= 2)
      copies.unshift(halved(copies[0] ?? backdrop.canvas));
    pen.drawImage(copies[0] ?? backdrop.canvas, ...sides(backdrop.area));
    copies.slice(0, -1).forEach(release);
    pen.strokeStyle = getComputedStyle(this.#element).color;
    pen.lineWidth = 1 / zoom;
    pen.strokeRect(...sides(this.#board));
    this.#drawn = { area, zoom };
  }
}
