import { element, find } from "../../shared/dom";
import { heightOf, widthOf } from "../model/geometry";
import type { Group, Piece } from "../model/piece";
import type { Scene } from "../model/scene";
import { paintAlone, pixelsOf } from "./bake";
import { release } from "./canvas";

/** How many lines beyond each end are kept ready for a scroll. */
const SPARE = 2;
/** In CSS pixels: the room that a piece has in a grid, and the margin around all of them. */
const PLACE = 78;
const MARGIN = 6;

interface Place {
  element: HTMLElement;
  face: HTMLCanvasElement;
  /** What the face was drawn from, to tell when it is stale. */
  group: Group;
  size: number;
  detail: number;
}

/**
 * The pieces of one tray, as a strip or a grid. It scrolls along the edge that it lies on, which
 * leaves the other way for lifting a piece out. Only those in view are drawn.
 */
export class Tray {
  readonly element: HTMLElement;
  readonly #strip: HTMLElement;
  readonly #scene: Scene;
  readonly #places = new Map<Piece, Place>();
  /** The longest side of any piece but the largest few, which are shrunk. */
  readonly #pieceSize: number;
  #contents = new Set<Piece>();
  /** A grid keeps the gap where a piece was until its line is empty, or every other would jump. */
  #order: Piece[] = [];
  #layout = { upright: false, lanes: 0, size: 0 };
  /** The first place in view, which stays so when the phone turns. */
  #first = 0;
  #name = "";
  readonly #firsts = new Map<string, Piece | undefined>();

  constructor(tray: HTMLElement, scene: Scene, onScroll: () => void) {
    this.element = tray;
    this.#strip = find(tray, ".jigsaw-strip");
    this.#scene = scene;
    const sizes = scene.pieces.all.map(({ box }) => Math.max(widthOf(box), heightOf(box)));
    this.#pieceSize = 1.08 * (sizes.sort((a, b) => a - b).at(-sizes.length / 8 - 1) ?? 1);
    const scrolled = (): void => {
      const { upright, lanes, size } = this.#layout;
      if (this.#isLaidOutFor(this.#measure())) {
        this.#first = Math.round((upright ? tray.scrollTop : tray.scrollLeft) / size) * lanes;
      }
      this.show();
      onScroll();
    };
    tray.addEventListener("scroll", scrolled, { passive: true });
    const scrollSideways = (event: WheelEvent): void => {
      if (!this.upright) tray.scrollLeft += event.deltaY;
    };
    tray.addEventListener("wheel", scrollSideways, { passive: true });
  }

  /** Whether it stands beside the table, and so scrolls up and down. */
  get upright(): boolean {
    return this.#layout.upright;
  }

  get isShown(): boolean {
    return this.#layout.size > 0;
  }

  /** Pixels to a table unit. */
  get scale(): number {
    return (this.#layout.size * devicePixelRatio) / this.#pieceSize;
  }

  /** One piece of each group, in order. */
  get contents(): Piece[] {
    return [...this.#contents];
  }

  /** How many lie side by side, across the way that it scrolls. */
  get lanes(): number {
    return this.#layout.lanes;
  }

  get firstInView(): Piece | undefined {
    return this.#order.slice(this.#first).find((piece) => this.#contents.has(piece));
  }

  /** Each `name` is shown from where it was last left. */
  fill(name: string, pieces: Piece[]): void {
    const afresh = name !== this.#name;
    this.#firsts.set(this.#name, this.firstInView);
    this.#name = name;
    const known = new Set(this.#order);
    const keepsGaps = !afresh && this.#layout.lanes > 1 && pieces.every((it) => known.has(it));
    this.#contents = new Set(pieces);
    this.#order = keepsGaps && pieces.length > this.#order.length / 3 ? this.#linesInUse() : pieces;
    const first = this.#firsts.get(name);
    if (afresh) this.#first = first ? Math.max(0, pieces.indexOf(first)) : 0;
    this.element.classList.toggle("empty", pieces.length === 0);
    this.layOut(afresh);
  }

  /** Follows a change in its size. */
  layOut(scrollsAnyway = false): void {
    const layout = this.#measure();
    const isSame = this.#isLaidOutFor(layout);
    if (!isSame) this.#order = this.contents;
    this.#layout = layout;
    if (layout.size === 0) {
      this.clear();
      return;
    }
    const length = `${Math.ceil(this.#order.length / layout.lanes) * layout.size}px`;
    this.#strip.style.width = layout.upright ? "" : length;
    this.#strip.style.height = layout.upright ? length : "";
    if (!isSame || scrollsAnyway) this.#scrollBy(this.#first, 0);
    this.show();
  }

  show(): void {
    const { lifted, selected, hinted } = this.#scene;
    const { upright, lanes, size } = this.#layout;
    const inView = this.#inView();
    for (const piece of this.#places.keys()) if (!inView.has(piece)) this.#remove(piece);
    for (const [piece, index] of inView) {
      const { element: place } = this.#placeFor(piece, false);
      const [along, across] = [Math.floor(index / lanes) * size, MARGIN + (index % lanes) * size];
      place.style.translate = upright ? `${across}px ${along}px` : `${along}px ${across}px`;
      place.classList.toggle("lifted", lifted.has(piece));
      place.classList.toggle("selected", selected.has(piece));
      place.classList.toggle("hinted", hinted?.group === piece.group);
    }
  }

  /** Draws one piece again with more detail. Returns whether any needed it. */
  sharpen(): boolean {
    const detail = this.#scene.artwork.detailFor(this.scale, true);
    const soft = [...this.#places].find(([piece, it]) => piece.isSingle && it.detail < detail);
    if (soft) this.#placeFor(soft[0], true).detail = detail;
    return soft !== undefined;
  }

  pieceOf(target: EventTarget | null): Piece | undefined {
    const place = target instanceof Element && target.closest<HTMLElement>(".jigsaw-place");
    return place ? this.#scene.pieces.all[Number(place.dataset.piece)] : undefined;
  }

  has({ group }: Piece): boolean {
    return this.isShown && group.pieces.some((piece) => this.#contents.has(piece));
  }

  scrollTo({ group }: Piece): void {
    const room = this.upright ? this.element.clientHeight : this.element.clientWidth;
    const index = this.#order.findIndex((it) => it.group === group && this.#contents.has(it));
    this.#scrollBy(index, (room - this.#layout.size) / 2);
  }

  clear(): void {
    for (const piece of this.#places.keys()) this.#remove(piece);
  }

  #linesInUse(): Piece[] {
    const { lanes } = this.#layout;
    const lineAt = (index: number): Piece[] =>
      this.#order.slice(index - (index % lanes), index - (index % lanes) + lanes);
    return this.#order.filter((_, index) => lineAt(index).some((it) => this.#contents.has(it)));
  }

  #measure() {
    const { offsetWidth, offsetHeight } = this.element;
    const upright = getComputedStyle(this.element).touchAction === "pan-y";
    const room = Math.max(0, (upright ? offsetWidth : offsetHeight) - 2 * MARGIN);
    const isGrid = this.element.closest(".tray-open") !== null;
    const lanes = isGrid ? Math.max(1, Math.round(room / PLACE)) : 1;
    return { upright, lanes, size: Math.floor(room / lanes) };
  }

  #isLaidOutFor(layout: object): boolean {
    return JSON.stringify(layout) === JSON.stringify(this.#layout);
  }

  /** Puts the line of this place `inset` from the start. */
  #scrollBy(index: number, inset: number): void {
    const start = Math.floor(index / this.#layout.lanes) * this.#layout.size - inset;
    this.element.scrollTo(this.upright ? 0 : start, this.upright ? start : 0);
  }

  #inView(): Map<Piece, number> {
    const { upright, lanes, size } = this.#layout;
    if (size === 0) return new Map();
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.element;
    const [start, length] = upright ? [scrollTop, clientHeight] : [scrollLeft, clientWidth];
    const first = Math.max(0, Math.floor(start / size) - SPARE) * lanes;
    const end = (Math.ceil((start + length) / size) + SPARE) * lanes;
    const places = this.#order.slice(first, end).map((it, index) => [it, first + index] as const);
    return new Map(places.filter(([piece]) => piece.isLoose && this.#contents.has(piece)));
  }

  #placeFor(piece: Piece, leisure: boolean): Place {
    const [known, { size }, { group, turn }] = [this.#places.get(piece), this.#layout, piece];
    if (known?.group === group && known.size === size && !leisure) return known;
    const units = pixelsOf(group.pieces, { scale: 1, turn });
    const room = (size - 4) * devicePixelRatio;
    const scale = Math.min(this.scale, room / Math.max(widthOf(units), heightOf(units)));
    const { canvas, detail } = paintAlone(this.#scene, group.pieces, scale, turn, leisure);
    const centred = (pixels: number): string =>
      `${Math.round((size * devicePixelRatio - pixels) / 2) / devicePixelRatio}px`;
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    canvas.style.translate = `${centred(canvas.width)} ${centred(canvas.height)}`;
    // The element stays, since removing it would cut off a touch that began on it.
    const holder = known?.element ?? this.#strip.appendChild(element("div", "jigsaw-place"));
    holder.dataset.piece = `${piece.id}`;
    holder.style.width = holder.style.height = `${size}px`;
    holder.replaceChildren(canvas);
    release(known?.face);
    const place = { element: holder, face: canvas, group, size, detail };
    this.#places.set(piece, place);
    return place;
  }

  #remove(piece: Piece): void {
    const place = this.#places.get(piece);
    place?.element.remove();
    release(place?.face);
    this.#places.delete(piece);
  }
}
