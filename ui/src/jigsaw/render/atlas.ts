// Pieces that are baked at one scale, packed into a few large canvases.
import type { Piece } from "../model/piece";
import { blank, type Pen, release } from "./canvas";

const PAGE = 1024;
/** A larger sprite has a page to itself, since few would fit and much would be wasted. */
const LARGEST_SHARED = PAGE / 3;
/** Sprites start on even pixels and this far apart, so that they stay apart on a halved page. */
const GUTTER = 2;

export class Page {
  readonly pen: Pen;
  #half: HTMLCanvasElement | undefined;

  constructor(width: number, height: number) {
    this.pen = blank(width, height);
  }

  get pixels(): number {
    return this.pen.canvas.width * this.pen.canvas.height;
  }

  /** The same at half the size, for when the table is seen from far away. */
  get half(): HTMLCanvasElement {
    if (!this.#half) {
      const { canvas } = this.pen;
      const pen = blank(Math.ceil(canvas.width / 2), Math.ceil(canvas.height / 2));
      pen.drawImage(canvas, 0, 0, canvas.width / 2, canvas.height / 2);
      this.#half = pen.canvas;
    }
    return this.#half;
  }

  changed(): void {
    release(this.#half);
    this.#half = undefined;
  }

  release(): void {
    this.changed();
    release(this.pen.canvas);
  }
}

/** Part of a page. */
export interface Cell {
  page: Page;
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Sprite extends Cell {
  /** Its pixels to a table unit. */
  scale: number;
  turn: number;
  /**
   * Where it lies in the whole picture, turned and scaled likewise. These are whole pixels, so
   * joined pieces share one pixel grid.
   */
  left: number;
  top: number;
}

export interface Baked {
  face: Sprite;
  shadow: Sprite;
  /** Which copy of the artwork the face was drawn from. */
  detail: number;
}

export class Atlas {
  readonly scale: number;
  /** Each piece at each turn that it has had, the latest first. */
  readonly #baked = new Map<Piece, Baked[]>();
  #pages: Page[] = [];
  /** The row that is being filled. */
  #row: Cell | undefined;

  constructor(scale: number) {
    this.scale = scale;
  }

  get pixels(): number {
    return this.#pages.reduce((sum, page) => sum + page.pixels, 0);
  }

  /** At this turn if there is one, or else at another. */
  get(piece: Piece, turn: number): Baked | undefined {
    const known = this.#baked.get(piece);
    return known?.find(({ face }) => face.turn === turn) ?? known?.[0];
  }

  add(piece: Piece, baked: Baked): void {
    this.#baked.set(piece, [baked, ...(this.#baked.get(piece) ?? [])]);
  }

  allot(width: number, height: number): Cell {
    if (Math.max(width, height) > LARGEST_SHARED) {
      return { page: this.#addPage(width, height), x: 0, y: 0, width, height };
    }
    const [across, down] = [width + (width % 2) + GUTTER, height + (height % 2) + GUTTER];
    let row = this.#row;
    if (row && row.width + across > PAGE)
      row = { ...row, y: row.y + row.height, width: 0, height: 0 };
    if (!row || row.y + down > PAGE) {
      row = { page: this.#addPage(PAGE, PAGE), x: 0, y: 0, width: 0, height: 0 };
    }
    this.#row = { ...row, width: row.width + across, height: Math.max(row.height, down) };
    return { page: row.page, x: row.width, y: row.y, width, height };
  }

  /** Frees the pages that hold none of these pieces. */
  keepPagesOf(pieces: Piece[]): void {
    const pagesOf = ({ face, shadow }: Baked): Page[] => [face.page, shadow.page];
    const kept = new Set(pieces.flatMap((it) => this.#baked.get(it) ?? []).flatMap(pagesOf));
    for (const [piece, all] of this.#baked) {
      const whole = all.filter((baked) => pagesOf(baked).every((page) => kept.has(page)));
      if (whole.length > 0) this.#baked.set(piece, whole);
      else this.#baked.delete(piece);
    }
    for (const page of this.#pages) if (!kept.has(page)) page.release();
    this.#pages = [...kept];
    if (this.#row && !kept.has(this.#row.page)) this.#row = undefined;
  }

  clear(): void {
    this.keepPagesOf([]);
  }

  #addPage(width: number, height: number): Page {
    const page = new Page(width, height);
    this.#pages.push(page);
    return page;
  }
}
