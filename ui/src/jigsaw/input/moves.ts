import type { Screen } from "../../bindings/jigsaw/Screen";
import { say } from "../../shared/i18n/messages";
import { within } from "../../shared/lifetime";
import { playSound } from "../../shared/sound/audio";
import { announce } from "../../shared/widgets/announcer";
import { type ToastOptions, toast } from "../../shared/widgets/toast";
import type { Action, Engine, Event } from "../engine";
import { wholePoint } from "../model/geometry";
import type { Piece } from "../model/piece";
import { describeDrop, describePiece } from "../model/words";
import type { Pause } from "../panels/pause";
import { glint } from "../render/glint";
import type { Hand } from "../render/hand";
import type { Surface } from "../render/surface";
import { dropSound } from "../sounds";
import { Selection } from "./selection";

export const idsOf = (pieces: Iterable<Piece>): number[] => [...pieces].map(({ id }) => id);

/** Picking pieces up, turning them and putting them down, whether by pointer or by key. */
export class Moves {
  readonly surface: Surface;
  readonly selection: Selection;
  /** What is held. A dropped hand stays on the surface until the engine has answered. */
  hand: Hand | undefined;
  readonly #engine: Engine;
  readonly #pause: Pause;
  /** Takes messages away on leaving, and at the win, where they would cover the result. */
  readonly #unfinished: AbortController;
  /** Turns that the engine has yet to answer. Each is announced as a turn, not as a drop. */
  #turning = 0;

  constructor(engine: Engine, surface: Surface, pause: Pause, signal: AbortSignal) {
    this.#engine = engine;
    this.#pause = pause;
    this.#unfinished = within(signal);
    this.surface = surface;
    this.selection = new Selection(surface, () => this.letGo(), signal);
  }

  get isActive(): boolean {
    return this.surface.puzzle.clockRuns && !this.#pause.holdsPlay;
  }

  /** Whether the camera can be moved: in play, and over the finished picture. */
  get isInSight(): boolean {
    return this.isActive || this.surface.puzzle.outcome !== null;
  }

  get rotation(): boolean {
    return this.surface.puzzle.rotation;
  }

  get #screen(): Screen {
    const { viewport, scene } = this.surface;
    return { unitsPerPixel: 1 / viewport.camera.zoom, strip: scene.strip };
  }

  show(events: Event[]): void {
    if (!this.isActive || this.hand?.pieces.some((piece) => !piece.isLoose)) this.letGo();
    this.selection.refresh(this.isActive);
    for (const event of events) this.#tell(event);
  }

  /** Returns the pieces that the action has moved. */
  async act(action: Action): Promise<Piece[]> {
    const events = (await this.#engine.act(action))?.events ?? [];
    const { pieces } = this.surface.scene;
    return events.flatMap((it) => (it.kind === "changed" ? pieces.touchedBy(it.change) : []));
  }

  /** Picks up a piece with all that is joined to it, or with all that is selected if it is too. */
  lift(piece: Piece): Hand {
    const { selected } = this.surface.scene;
    this.selection.endOtherHint(piece);
    this.hand = this.surface.lift(piece, selected.has(piece) ? [...selected] : piece.group.pieces);
    return this.hand;
  }

  /** Returns what is held to where it was. */
  letGo(): void {
    if (this.hand) this.surface.lower(this.hand);
    this.hand = undefined;
  }

  /** Keeps what is held in the air until `put` has found it a place. */
  async putDown<Result>(put: (hand: Hand) => Promise<Result>): Promise<Result | undefined> {
    const { hand } = this;
    if (!hand) return undefined;
    this.hand = undefined;
    const result = await put(hand);
    this.surface.lower(hand);
    return result;
  }

  async drop(): Promise<void> {
    await this.putDown(({ piece, pieces, at, turn, isHandful }) => {
      const to = wholePoint(at);
      if (isHandful)
        return this.act({ kind: "gather", pieces: idsOf(pieces), near: to, spared: null });
      const others = idsOf(pieces.filter((other) => other.group !== piece.group));
      if (others.length === 0) this.selection.choose(undefined);
      const steps = turn / this.surface.scene.pieces.turnStep;
      const step = { piece: piece.id, to, turn: steps, with: others };
      return this.act({ kind: "drop", step, screen: this.#screen });
    });
  }

  /** Turns what is held, or else this piece where it lies. */
  async turn(piece: Piece | undefined): Promise<void> {
    if (!this.rotation) return;
    if (this.hand) {
      if (this.hand.turnOnce()) this.#tellTurn(this.hand.piece, this.hand.turn);
      this.surface.wake();
    } else if (piece) {
      this.#turning++;
      await this.act({ kind: "turn", piece: piece.id, screen: this.#screen });
      this.#turning--;
      if (piece.isLoose) this.#tellTurn(piece, piece.turn);
    }
  }

  note(text: string, action?: ToastOptions["action"]): void {
    toast(text, { action, signal: this.#unfinished.signal });
  }

  #tellTurn(piece: Piece, turn: number): void {
    announce(say("jigsaw-turned", { piece: describePiece(this.surface.scene, piece, turn) }));
  }

  #tell(event: Event): void {
    const { scene, viewport, element } = this.surface;
    if (event.kind === "finished") this.#unfinished.abort();
    const piece = event.kind === "dropped" && scene.pieces.all[event.piece];
    if (!piece) return;
    playSound(dropSound(scene.pieces.style, event.fit));
    if (event.fit !== "loose") glint(element, viewport, piece);
    const isMereTurn = event.fit === "loose" && this.#turning > 0;
    if (!isMereTurn) announce(describeDrop(scene, piece, event.fit));
  }
}
