import { find } from "../../shared/dom";
import { say } from "../../shared/i18n/messages";
import { switchedLayer } from "../../shared/router";
import { announce } from "../../shared/widgets/announcer";
import { holds, type Rect } from "../model/geometry";
import type { Piece } from "../model/piece";
import { isHidden, isOnTable } from "../model/scene";
import type { Surface } from "../render/surface";

/** What the player has pointed at: a piece, several, or an empty place on the board. */
export class Selection {
  /** The piece that was chosen by a tap or a key. */
  chosen: Piece | undefined;
  /** Whether taps and drags select pieces, as they do with Shift held. */
  isCollecting = false;
  /** Pieces that stay selected while the keys choose others. */
  #kept: Piece[] = [];
  /** The marked hole, once a hint has been asked of it. */
  #asked: Piece | undefined;
  readonly #surface: Surface;
  readonly #letGo: () => void;
  /** Lets Back clear the selection before it leaves the table. */
  readonly #setLayer: (isOpen: boolean) => void;

  constructor(surface: Surface, letGo: () => void, signal: AbortSignal) {
    this.#surface = surface;
    this.#letGo = letGo;
    this.#setLayer = switchedLayer(() => this.#dismiss(), signal);
  }

  /** In the order that they were selected. */
  get pieces(): Piece[] {
    return [...this.#surface.scene.selected];
  }

  get isSeveral(): boolean {
    return new Set(this.pieces.map(({ group }) => group)).size > 1;
  }

  choose(piece: Piece | undefined): void {
    this.chosen = piece;
    if (piece) this.endOtherHint(piece);
    this.#kept = piece ? this.#kept.filter((it) => this.#surface.scene.selected.has(it)) : [];
    this.#select(piece ? [...this.#kept, piece] : []);
  }

  keepChosen(): void {
    this.#kept = this.pieces;
    announce(say("jigsaw-selected", { pieces: this.#kept.length }));
  }

  selectWithin(area: Rect): void {
    const { scene } = this.#surface;
    const near = scene.pieces.near(area).filter((it) => it.isLoose && isOnTable(scene, it));
    this.#collect(near.filter((piece) => holds(area, piece.at)));
  }

  /** Adds a piece's group to the selection, or takes it out. */
  toggle(piece: Piece): void {
    const others = this.pieces.filter((other) => other.group !== piece.group);
    this.#letGo();
    this.#collect(this.#surface.scene.selected.has(piece) ? others : [...others, piece]);
  }

  /** Marks the place where this piece belongs, to ask about it. */
  pointAt(hole: Piece | undefined): void {
    this.#asked = undefined;
    this.#surface.mark({ hole, hinted: undefined });
    this.choose(undefined);
  }

  noteAsked(): void {
    this.#asked = this.#surface.scene.hole;
    this.#select(this.pieces);
  }

  /** A hint lasts until the player turns to another piece. */
  endOtherHint(piece: Piece): void {
    const { hinted } = this.#surface.scene;
    if (hinted && hinted.group !== piece.group) this.#surface.mark({ hinted: undefined });
  }

  /** Follows a change on the table. */
  refresh(isInPlay: boolean): void {
    const { scene } = this.#surface;
    const isThere = (piece: Piece): boolean => piece.isLoose && !isHidden(scene, piece);
    if (scene.hinted && !isThere(scene.hinted)) this.#surface.mark({ hinted: undefined });
    if (scene.hole && !scene.hole.isLoose) this.#surface.mark({ hole: undefined });
    if (this.chosen && !isThere(this.chosen)) this.chosen = undefined;
    this.#select(this.pieces.filter(isThere), isInPlay);
  }

  #collect(pieces: Piece[]): void {
    this.chosen = undefined;
    this.#select(pieces);
    announce(say("jigsaw-selected", { pieces: this.#surface.scene.selected.size }));
  }

  #dismiss(): void {
    this.#letGo();
    this.pointAt(undefined);
    announce(say("jigsaw-deselected"));
  }

  #select(pieces: Piece[], isInPlay = true): void {
    const { scene, room } = this.#surface;
    const groups = [...new Set(pieces.map((piece) => piece.group))];
    this.#surface.mark({ selected: new Set(groups.flatMap((group) => group.pieces)) });
    this.#setLayer(isInPlay && (groups.length > 0 || scene.hole !== undefined));
    find(room, ".jigsaw-gather").hidden = groups.length < 2;
    find(room, ".jigsaw-find").hidden =
      groups.length > 0 || scene.hole === this.#asked || !scene.hole;
  }
}
