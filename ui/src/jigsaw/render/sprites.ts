import type { Style } from "../../bindings/jigsaw/Style";
import { heightOf, widthOf } from "../model/geometry";
import { type Piece, SIDE } from "../model/piece";
import type { Artwork } from "./artwork";
import { Atlas, type Baked } from "./atlas";
import { bakeFace, bakeShadow } from "./bake";

/** No piece is baked smaller than 12 pixels. From further away it is shrunk. */
export const COARSEST_SCALE = 12 / SIDE;

/**
 * The basic atlas can hold every piece, for the zoom at which the whole table shows. A sharp one
 * holds those in view at the present zoom, as far as a budget of pixels allows.
 */
export class Sprites {
  readonly #artwork: Artwork;
  readonly #style: Style;
  readonly #basic: Atlas;
  #sharp: Atlas | undefined;
  /** The sharp atlas of the zoom before, until the new one is filled. */
  #stale: Atlas | undefined;

  constructor(artwork: Artwork, style: Style, basicScale: number) {
    this.#artwork = artwork;
    this.#style = style;
    this.#basic = new Atlas(Math.max(basicScale, COARSEST_SCALE));
  }

  /** The best at hand for drawing at `scale`, which may be at another turn. */
  best(piece: Piece, turn: number, scale: number): Baked {
    const misfit = ({ face }: Baked): number =>
      Math.max(face.scale / scale, scale / face.scale) * (face.turn === turn ? 1 : 1.5);
    let best = this.#sharp?.get(piece, turn);
    for (const other of [this.#stale?.get(piece, turn), this.#basic.get(piece, turn)]) {
      if (other && (!best || misfit(other) < misfit(best))) best = other;
    }
    return best ?? this.#bake(this.#basic, piece, turn, 0);
  }

  isSharp(piece: Piece, turn: number, scale: number): boolean {
    const { face } = this.best(piece, turn, scale);
    return face.scale === scale && face.turn === turn;
  }

  /** Returns whether the piece needed a new sprite to be sharp at `scale`, with this `detail`. */
  sharpen(piece: Piece, turn: number, scale: number, detail: number): boolean {
    const atlas = this.#atlasFor(scale);
    const known = atlas.get(piece, turn);
    if (known?.face.turn !== turn) {
      this.#bake(atlas, piece, turn, detail);
    } else if (known.detail < detail) {
      bakeFace(atlas, piece, this.#look(atlas, turn, detail), known.face);
      known.detail = detail;
    } else {
      return false;
    }
    return true;
  }

  /** The finest scale up to `wanted` at which these pieces fit the budget. */
  scaleFor(visible: Piece[], wanted: number, budget: number): number {
    const area = visible.reduce((sum, { box }) => sum + widthOf(box) * heightOf(box), 0);
    let scale = wanted;
    // In steps, so that one more piece in view does not make every other stale.
    while (area * scale * scale > budget) scale *= 0.7;
    return Math.max(scale, COARSEST_SCALE);
  }

  /** Frees what is out of view, once there is much of it. */
  makeRoom(visible: Piece[], budget: number): void {
    const isFull = (): boolean => (this.#sharp?.pixels ?? 0) > 2 * budget;
    if (isFull()) this.#sharp?.keepPagesOf(visible);
    if (isFull()) this.#sharp?.clear();
  }

  /** For when every piece in view is sharp. */
  dropStale(): void {
    this.#stale?.clear();
    this.#stale = undefined;
  }

  clear(): void {
    for (const atlas of [this.#basic, this.#sharp, this.#stale]) atlas?.clear();
  }

  #atlasFor(scale: number): Atlas {
    if (scale === this.#basic.scale) return this.#basic;
    if (scale !== this.#sharp?.scale) {
      this.dropStale();
      [this.#stale, this.#sharp] = [this.#sharp, new Atlas(scale)];
    }
    return this.#sharp;
  }

  #bake(atlas: Atlas, piece: Piece, turn: number, detail: number): Baked {
    const face = bakeFace(atlas, piece, this.#look(atlas, turn, detail));
    const baked = { face, shadow: bakeShadow(atlas, piece, turn), detail };
    atlas.add(piece, baked);
    return baked;
  }

  #look({ scale }: Atlas, turn: number, detail: number) {
    return { artwork: this.#artwork, style: this.#style, scale, turn, detail };
  }
}
