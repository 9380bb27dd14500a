import { heightOf, widthOf } from "../model/geometry";
import type { Piece } from "../model/pieces";
import type { Artwork } from "./artwork";
import { bakeFace, bakeRoughShadow, bakeSoftShadow, SOFT_SHADOW_SCALE, type Sprite } from "./bake";
import { release } from "./canvas";

interface Basic {
  face: Sprite;
  shadow: Sprite;
}

/**
 * Every piece has a basic sprite, for the zoom at which the whole table shows. The pieces in view
 * also get a sharp one for the present zoom, as far as a budget of pixels allows.
 */
export class Sprites {
  readonly #artwork: Artwork;
  readonly #basicScale: number;
  readonly #basic = new Map<Piece, Basic>();
  readonly #sharp = new Map<Piece, Sprite & { edition: number }>();
  #sharpPixels = 0;

  constructor(artwork: Artwork, basicScale: number) {
    this.#artwork = artwork;
    this.#basicScale = basicScale;
  }

  basic(piece: Piece, turn: number): Basic {
    const known = this.#basic.get(piece);
    if (known?.face.turn === turn) return known;
    release(known?.face.canvas);
    release(known?.shadow.canvas);
    const face = bakeFace(piece, turn, this.#basicScale, this.#artwork);
    const bakeShadow = this.#basicScale < SOFT_SHADOW_SCALE ? bakeRoughShadow : bakeSoftShadow;
    const baked = { face, shadow: bakeShadow(piece, turn) };
    this.#basic.set(piece, baked);
    return baked;
  }

  /** The best face at hand for drawing at `scale`. */
  face(piece: Piece, turn: number, scale: number): Sprite {
    const sharp = this.#sharp.get(piece);
    const misfit = (baked: number): number => Math.max(baked / scale, scale / baked);
    const isBetter = sharp?.turn === turn && misfit(sharp.scale) <= misfit(this.#basicScale);
    return isBetter ? sharp : this.basic(piece, turn).face;
  }

  /** Returns whether the piece needed a new sprite to be sharp at `scale`. */
  sharpen(piece: Piece, turn: number, scale: number): boolean {
    const { edition } = this.#artwork;
    const known = this.#sharp.get(piece);
    if (known?.scale === scale && known.turn === turn && known.edition === edition) return false;
    if (scale === this.#basicScale && edition === 0) return false;
    this.#forget(piece);
    const basic = this.basic(piece, turn);
    if (basic.shadow.scale < SOFT_SHADOW_SCALE && scale >= SOFT_SHADOW_SCALE) {
      release(basic.shadow.canvas);
      basic.shadow = bakeSoftShadow(piece, turn);
    }
    const sprite = bakeFace(piece, turn, scale, this.#artwork);
    this.#sharp.set(piece, { ...sprite, edition });
    this.#sharpPixels += sprite.canvas.width * sprite.canvas.height;
    return true;
  }

  /** Frees what is out of view, and returns the finest scale up to `wanted` that fits the budget. */
  makeRoom(visible: Piece[], wanted: number, budget: number): number {
    const area = visible.reduce((sum, { box }) => sum + widthOf(box) * heightOf(box), 0);
    let scale = wanted;
    // In steps, so that one more piece in view does not make every other stale.
    while (area * scale * scale > budget) scale *= 0.7;
    if (this.#sharpPixels > budget) {
      const kept = new Set(visible);
      for (const [piece, sprite] of this.#sharp) {
        if (!kept.has(piece) || sprite.scale !== scale) this.#forget(piece);
      }
    }
    return scale;
  }

  clear(): void {
    for (const piece of this.#sharp.keys()) this.#forget(piece);
    for (const { face, shadow } of this.#basic.values()) {
      release(face.canvas);
      release(shadow.canvas);
    }
    this.#basic.clear();
  }

  #forget(piece: Piece): void {
    const canvas = this.#sharp.get(piece)?.canvas;
    this.#sharpPixels -= canvas ? canvas.width * canvas.height : 0;
    release(canvas);
    this.#sharp.delete(piece);
  }
}
