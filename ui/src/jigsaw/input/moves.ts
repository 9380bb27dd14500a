import type { Point } from "../../bindings/jigsaw/Point";
import type { PuzzleView } from "../../bindings/jigsaw/PuzzleView";
import type { Screen } from "../../bindings/jigsaw/Screen";
import { find } from "../../shared/dom";
import { say } from "../../shared/i18n/messages";
import { within } from "../../shared/lifetime";
import { switchedLayer } from "../../shared/router";
import { playSound } from "../../shared/sound/audio";
import { announce } from "../../shared/widgets/announcer";
import { type ToastOptions, toast } from "../../shared/widgets/toast";
import type { Engine, Event } from "../engine";
import { byColour, type Colour, colourOf, pieceColours } from "../model/colours";
import { holds, type Rect, union, type Vec } from "../model/geometry";
import { areaOf, isLoose, type Piece } from "../model/pieces";
import { isInTray, looseOnTable } from "../model/scene";
import { describeDrop, describeHint, describePiece } from "../model/words";
import { glint } from "../render/glint";
import type { Hand } from "../render/hand";
import type { Surface } from "../render/surface";
import { DROPS } from "../sounds";

const whole = ({ x, y }: Vec): Point => [Math.round(x), Math.round(y)];

function piecesShown({ placed, loose }: PuzzleView): number {
  return loose.reduce((sum, [, , , group]) => sum + group.length, placed.length);
}

/** What a player can do at the table, whether by pointer, by key or by button. */
export class Moves {
  readonly surface: Surface;
  /** What is held. A dropped hand stays on the surface until the engine has answered. */
  hand: Hand | undefined;
  /** The piece that was chosen by a tap or a key. */
  chosen: Piece | undefined;
  /** Whether dragging across the felt selects pieces, in place of moving the table. */
  selecting = false;
  readonly #engine: Engine;
  /** Takes messages away on leaving, and at the win, where they would cover the result. */
  readonly #unfinished: AbortController;
  /** Lets Back clear the selection before it leaves the table. */
  readonly #setLayer: (isOpen: boolean) => void;
  #puzzle: PuzzleView;
  #colours: Colour[] | undefined;
  /** Turns that the engine has yet to answer. Each is announced as a turn, not as a drop. */
  #turning = 0;

  constructor(engine: Engine, surface: Surface, puzzle: PuzzleView, signal: AbortSignal) {
    this.#engine = engine;
    this.#unfinished = within(signal);
    this.#setLayer = switchedLayer(() => this.deselect(), signal);
    this.surface = surface;
    this.#puzzle = puzzle;
  }

  get isActive(): boolean {
    return this.#puzzle.clockRuns && !this.#engine.held;
  }

  /** Whether the camera can be moved: in play, and over the finished picture. */
  get isInSight(): boolean {
    return this.isActive || this.#puzzle.outcome !== null;
  }

  get rotation(): boolean {
    return this.#puzzle.rotation;
  }

  get #screen(): Screen {
    return { unitsPerPixel: 1 / this.surface.viewport.camera.zoom, tray: this.surface.scene.tray };
  }

  show(events: Event[], puzzle: PuzzleView): void {
    if (this.#puzzle.edgesOnly) this.#tellHidden(piecesShown(this.#puzzle) - piecesShown(puzzle));
    this.#puzzle = puzzle;
    const { scene } = this.surface;
    if (!this.isActive || this.hand?.pieces.some((piece) => !isLoose(piece))) this.letGo();
    if (scene.hinted && !isLoose(scene.hinted)) this.surface.mark({ hinted: undefined });
    if (this.chosen && !isLoose(this.chosen)) this.chosen = undefined;
    if (scene.selected.size > 0) this.#select([...scene.selected].filter(isLoose));
    for (const event of events) this.#tell(event);
  }

  describe(piece: Piece, turn = piece.turn): string {
    return describePiece(
      this.surface.scene.pieces,
      piece,
      turn,
      this.#pieceColours()[piece.id] ?? colourOf(0, 0, 0),
    );
  }

  choose(piece: Piece | undefined): void {
    this.chosen = piece;
    if (piece) this.#endOtherHint(piece);
    this.#select(piece ? [piece] : []);
  }

  selectWithin(area: Rect): void {
    const { scene } = this.surface;
    this.chosen = undefined;
    this.#select(looseOnTable(scene).filter((piece) => holds(area, piece.at)));
    announce(say("jigsaw-selected", { pieces: scene.selected.size }));
  }

  /** Adds a piece's group to the selection, or takes it out. */
  collect(piece: Piece): void {
    const { scene } = this.surface;
    const others = [...scene.selected].filter((other) => other.group !== piece.group);
    this.letGo();
    this.chosen = undefined;
    this.#select(scene.selected.has(piece) ? others : [...others, piece]);
    announce(say("jigsaw-selected", { pieces: scene.selected.size }));
  }

  async gather(): Promise<void> {
    const { scene, viewport } = this.surface;
    const singles = [...scene.selected].filter(({ group }) => group.length === 1);
    if (singles.length < 2) return;
    this.letGo();
    await this.#engine.act({ kind: "gather", pieces: singles.map(({ id }) => id) });
    viewport.reveal(singles.map(({ area }) => area).reduce(union));
    announce(say("jigsaw-gathered", { pieces: singles.length }));
  }

  deselect(): void {
    this.letGo();
    this.choose(undefined);
    this.surface.mark({ hinted: undefined });
    announce(say("jigsaw-deselected"));
  }

  /** Picks up a piece with all that is joined to it, or with all that is selected if it is too. */
  lift(piece: Piece): Hand {
    const { selected } = this.surface.scene;
    this.#endOtherHint(piece);
    this.hand = this.surface.lift(piece, selected.has(piece) ? [...selected] : piece.group);
    return this.hand;
  }

  /** Returns what is held to where it was. */
  letGo(): void {
    if (this.hand) this.surface.lower(this.hand);
    this.hand = undefined;
  }

  async drop(): Promise<void> {
    const { hand } = this;
    if (!hand) return;
    this.hand = undefined;
    const { piece, pieces, at, turn } = hand;
    const others = pieces.filter((other) => other.group !== piece.group).map(({ id }) => id);
    if (others.length === 0) this.choose(undefined);
    const step = { piece: piece.id, to: whole(at), turn, with: others };
    await this.#engine.act({ kind: "drop", step, screen: this.#screen });
    this.surface.lower(hand);
  }

  /** Returns a single held piece to the waiting ones. Anything else goes back to where it was. */
  async putBack(): Promise<void> {
    const { hand } = this;
    if (hand && hand.pieces.length > 1) this.#note(say("jigsaw-aside-singly"));
    if (hand?.pieces.length !== 1 || hand.piece.state === "waiting") return this.letGo();
    this.hand = undefined;
    await this.#engine.act({ kind: "putBack", piece: hand.piece.id });
    this.surface.lower(hand);
  }

  /** Turns what is held, or else this piece where it lies. */
  async turn(piece: Piece | undefined): Promise<void> {
    if (!this.rotation) return;
    if (this.hand) {
      if (this.hand.turnOnce()) this.#tellTurn(this.hand.piece, this.hand.turn);
      this.surface.wake();
    } else if (piece) {
      this.#turning++;
      await this.#engine.act({ kind: "turn", piece: piece.id, screen: this.#screen });
      this.#turning--;
      if (isLoose(piece)) this.#tellTurn(piece, piece.turn);
    }
  }

  /** Asking again about the same piece repeats the hint, and does not count as another. */
  async hint(): Promise<void> {
    const { hinted } = this.surface.scene;
    const piece = this.hand?.piece ?? this.chosen ?? hinted;
    if (piece && piece === hinted) this.#tell({ kind: "hint", piece: piece.id });
    else await this.#engine.act({ kind: "hint", piece: piece?.id ?? null });
  }

  async undo(): Promise<void> {
    this.letGo();
    const could = this.#puzzle.canUndo;
    const { scene, viewport } = this.surface;
    const before = scene.pieces.all.map((piece) => piece.area);
    await this.#engine.act({ kind: "undo" });
    const moved = looseOnTable(scene).filter((piece) => piece.area !== before[piece.id]);
    if (moved.length > 0) viewport.reveal(moved.map((piece) => piece.area).reduce(union));
    announce(could ? say("jigsaw-undone") : say("jigsaw-nothing-to-undo"));
  }

  async tidy(sorted: boolean): Promise<void> {
    this.letGo();
    await this.#engine.act({ kind: "tidy", order: sorted ? byColour(this.#pieceColours()) : [] });
    this.surface.viewport.fit();
    announce(sorted ? say("jigsaw-sorted") : say("jigsaw-tidied"));
  }

  toggleEdges(): void {
    this.letGo();
    const on = !this.#puzzle.edgesOnly;
    void this.#engine.act({ kind: "edgesOnly", on }).then(() => {
      if (on && !this.#puzzle.edgesOnly) this.#note(say("jigsaw-edges-placed"));
      if (!on) this.surface.findWaitingPieces();
    });
  }

  #pieceColours(): Colour[] {
    const { pieces, artwork } = this.surface.scene;
    this.#colours ??= pieceColours(pieces, artwork);
    return this.#colours;
  }

  /** A hint lasts until the player turns to another piece. */
  #endOtherHint(piece: Piece): void {
    const { hinted } = this.surface.scene;
    if (hinted && hinted.group !== piece.group) this.surface.mark({ hinted: undefined });
  }

  #select(pieces: Piece[]): void {
    const groups = new Set(pieces.map((piece) => piece.group));
    this.surface.mark({ selected: new Set([...groups].flat()) });
    this.#setLayer(this.isActive && pieces.length > 0);
    const singles = [...groups].filter((group) => group.length === 1);
    find(this.surface.area, ".jigsaw-gather").hidden = singles.length < 2;
  }

  #note(text: string, action?: ToastOptions["action"]): void {
    toast(text, { action, signal: this.#unfinished.signal });
  }

  /** An inner piece that goes back to wait, as by Undo, is hidden with the others. */
  #tellHidden(pieces: number): void {
    if (pieces <= 0) return;
    const run = () => this.#engine.act({ kind: "edgesOnly", on: false });
    this.#note(say("jigsaw-hidden-by-edges", { pieces }), { label: say("jigsaw-show-all"), run });
  }

  #tellTurn(piece: Piece, turn: number): void {
    announce(say("jigsaw-turned", { piece: this.describe(piece, turn) }));
  }

  #tell(event: Event): void {
    const { scene, viewport, tray, element } = this.surface;
    if (event.kind === "edgesDone") {
      this.#note(say("jigsaw-edges-done"));
      this.surface.findWaitingPieces();
    }
    if (event.kind === "finished") this.#unfinished.abort();
    const piece = "piece" in event ? scene.pieces.all[event.piece] : undefined;
    if (!piece) return;
    if (event.kind === "dropped") {
      playSound(DROPS[event.fit]);
      if (event.fit !== "loose") glint(element, viewport, piece);
      const isMereTurn = event.fit === "loose" && this.#turning > 0;
      if (!isMereTurn) announce(describeDrop(scene.pieces, piece, event.fit));
      return;
    }
    if (!this.hand) this.choose(piece);
    this.surface.mark({ hinted: piece });
    const place = areaOf(piece, { at: piece.home, turn: 0 });
    if (isInTray(scene, piece)) tray.scrollTo(piece);
    viewport.reveal(isInTray(scene, piece) || this.hand ? place : union(place, piece.area));
    const turns = (4 - (this.hand?.turn ?? piece.turn)) % 4;
    announce(describeHint(scene.pieces, piece, this.describe(piece), turns));
  }
}
