import { element, find } from "../../shared/dom";
import { turned } from "../model/geometry";
import { CELL_WIDTH, type Piece } from "../model/pieces";
import { type Scene, trayPieces } from "../model/scene";
import { bakeFace } from "./bake";
import { release } from "./canvas";

/** How many places beyond each end are kept ready for a scroll. */
const SPARE = 3;

interface Place {
  element: HTMLElement;
  face: HTMLCanvasElement;
  /** What the face was drawn from, to tell when it is stale. */
  stamp: string;
}

/** The strip of waiting pieces on a small screen. Only those in view are drawn. */
export class Tray {
  readonly element: HTMLElement;
  readonly #strip: HTMLElement;
  readonly #scene: Scene;
  readonly #places = new Map<Piece, Place>();
  #pieces: Piece[] = [];
  #placeSize = 0;
  #upright = false;

  constructor(tray: HTMLElement, scene: Scene) {
    this.element = tray;
    this.#strip = find(tray, ".jigsaw-strip");
    this.#scene = scene;
    tray.addEventListener("scroll", () => this.show(), { passive: true });
    const scrollSideways = (event: WheelEvent): void => {
      if (!this.#upright) tray.scrollLeft += event.deltaY;
    };
    tray.addEventListener("wheel", scrollSideways, { passive: true });
  }

  /** Whether it stands beside the table, and so scrolls up and down. */
  get upright(): boolean {
    return this.#upright;
  }

  /** Pixels to a table unit. */
  get scale(): number {
    const { cellHeight } = this.#scene.pieces.grid;
    const longest = Math.max(CELL_WIDTH, cellHeight) + (CELL_WIDTH + cellHeight) / 4;
    return (this.#placeSize * devicePixelRatio) / longest;
  }

  /** Follows a change in the waiting pieces, or in its own size. */
  update(): void {
    const { offsetWidth, offsetHeight } = this.element;
    this.#upright = offsetHeight > offsetWidth;
    this.#placeSize = Math.floor(Math.min(offsetWidth, offsetHeight) * 0.86);
    this.#pieces = trayPieces(this.#scene);
    this.element.style.setProperty("--place", `${this.#placeSize}px`);
    this.element.style.setProperty("--places", `${this.#pieces.length}`);
    this.element.classList.toggle("empty", this.#pieces.length === 0);
    this.show();
  }

  show(): void {
    const { artwork, lifted, selected, hinted } = this.#scene;
    const inView = this.#inView();
    for (const piece of this.#places.keys()) if (!inView.has(piece)) this.#remove(piece);
    for (const [piece, index] of inView) {
      const { element: place } = this.#placeFor(
        piece,
        `${piece.turn} ${this.scale} ${artwork.edition}`,
      );
      const along = `${index * this.#placeSize}px`;
      place.style.translate = this.#upright ? `0 ${along}` : along;
      place.classList.toggle("lifted", lifted.has(piece));
      place.classList.toggle("selected", selected.has(piece));
      place.classList.toggle("hinted", hinted === piece);
    }
  }

  pieceOf(target: EventTarget | null): Piece | undefined {
    const place = target instanceof Element && target.closest<HTMLElement>(".jigsaw-place");
    return place ? this.#scene.pieces.all[Number(place.dataset.piece)] : undefined;
  }

  scrollTo(piece: Piece): void {
    const middle = (this.#pieces.indexOf(piece) + 0.5) * this.#placeSize;
    const { clientWidth, clientHeight } = this.element;
    this.element.scrollTo(middle - clientWidth / 2, middle - clientHeight / 2);
  }

  clear(): void {
    for (const piece of this.#places.keys()) this.#remove(piece);
  }

  #inView(): Map<Piece, number> {
    if (this.#placeSize === 0) return new Map();
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.element;
    const [start, length] = this.#upright ? [scrollTop, clientHeight] : [scrollLeft, clientWidth];
    const first = Math.max(0, Math.floor(start / this.#placeSize) - SPARE);
    const end = Math.ceil((start + length) / this.#placeSize) + SPARE;
    return new Map(this.#pieces.slice(first, end).map((piece, index) => [piece, first + index]));
  }

  #placeFor(piece: Piece, stamp: string): Place {
    const known = this.#places.get(piece);
    if (known?.stamp === stamp) return known;
    const { canvas, left, top, scale } = bakeFace(
      piece,
      piece.turn,
      this.scale,
      this.#scene.artwork,
    );
    const centre = turned(piece.home, piece.turn);
    const inCss = (pixels: number): string => `${Math.round(pixels) / devicePixelRatio}px`;
    canvas.style.width = inCss(canvas.width);
    canvas.style.translate = `${inCss(left - centre.x * scale)} ${inCss(top - centre.y * scale)}`;
    // The element stays, since removing it would cut off a touch that began on it.
    const holder = known?.element ?? this.#strip.appendChild(element("div", "jigsaw-place"));
    holder.dataset.piece = `${piece.id}`;
    holder.replaceChildren(canvas);
    release(known?.face);
    const place = { element: holder, face: canvas, stamp };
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
