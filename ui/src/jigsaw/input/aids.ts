import { say } from "../../shared/i18n/messages";
import { announce } from "../../shared/widgets/announcer";
import type { Event } from "../engine";
import { byColour } from "../model/colours";
import { centreOf, union, wholePoint } from "../model/geometry";
import { areaOfAll, type Piece } from "../model/piece";
import { isOnTable, trayOf } from "../model/scene";
import { describeHint } from "../model/words";
import type { Dock } from "../panels/dock";
import { idsOf, type Moves } from "./moves";

/** The tools that help: undo, hints, edges only, tidying and gathering. */
export class Aids {
  readonly #moves: Moves;
  readonly #dock: Dock;

  constructor(moves: Moves, dock: Dock) {
    this.#moves = moves;
    this.#dock = dock;
  }

  /** `hidden` is how many pieces these events have put out of sight, as Undo can with Edges on. */
  show(events: Event[], hidden: number): void {
    const moves = this.#moves;
    const { pieces } = moves.surface.scene;
    if (hidden > 0) {
      const showAll = { label: say("jigsaw-show-all"), run: () => this.#showEdgesOnly(false) };
      moves.note(say("jigsaw-hidden-by-edges", { pieces: hidden }), showAll);
    }
    for (const event of events) {
      if (event.kind === "hint")
        for (const piece of pieces.named([event.piece])) this.#point(piece);
      if (event.kind === "shortlist") {
        const [hole] = pieces.named([event.hole]);
        if (hole) this.#dock.showShortlist(hole, pieces.named(event.pieces));
      }
      if (event.kind === "edgesDone") {
        moves.note(say("jigsaw-edges-done"));
        moves.surface.findWaitingPieces();
      }
    }
  }

  /** Shows where the pieces have gone back to. */
  async undo(): Promise<void> {
    const moves = this.#moves;
    const { scene, viewport, puzzle } = moves.surface;
    moves.letGo();
    const moved = await moves.act({ kind: "undo" });
    const lying = moved.filter((piece) => isOnTable(scene, piece));
    if (moved[0] && !isOnTable(scene, moved[0])) this.#dock.showTrayOf(moved[0]);
    else if (lying.length > 0) viewport.reveal(areaOfAll(lying));
    announce(puzzle.canUndo ? say("jigsaw-undone") : say("jigsaw-nothing-to-undo"));
  }

  /** About what is held or chosen, or else about a marked hole. Asking again counts no further hint. */
  async hint(): Promise<void> {
    const moves = this.#moves;
    const { hinted, hole } = moves.surface.scene;
    const piece = moves.hand?.piece ?? moves.selection.chosen ?? hinted;
    if (piece && piece === hinted) {
      this.#point(piece);
    } else if (piece || !hole?.isLoose) {
      await moves.act({ kind: "hint", piece: piece?.id ?? null });
    } else if (!this.#dock.showShortlistAgain()) {
      await moves.act({ kind: "shortlist", hole: hole.id });
    }
    moves.selection.noteAsked();
  }

  /** Unless it is for `everything`, it spares the pieces that the player has moved, and says so. */
  async tidy({ sorted = false, everything = false } = {}): Promise<void> {
    const moves = this.#moves;
    const { scene, viewport } = moves.surface;
    moves.letGo();
    const order = sorted ? byColour(scene.colours) : [];
    // A strip shows the last piece first.
    if (scene.strip) order.reverse();
    const tidied = await moves.act({ kind: "tidy", order, everything });
    const isSpared = (piece: Piece): boolean => piece.isSingle && piece.group.spot === "moved";
    const anySpared = scene.pieces.all.some(isSpared);
    if (tidied.length > 0) {
      if (!scene.strip) viewport.fit();
      this.#dock.showTidied();
      announce(sorted ? say("jigsaw-sorted") : say("jigsaw-tidied"));
    } else if (!anySpared) {
      moves.note(say("jigsaw-nothing-to-sort"));
    }
    if (!anySpared) return;
    const run = () => this.tidy({ sorted, everything: true });
    moves.note(say("jigsaw-tidy-spared"), { label: say("jigsaw-tidy-all"), run });
  }

  /** Packs the selection together, around the last of it that is on the table. */
  async gather(): Promise<void> {
    const moves = this.#moves;
    const { scene, viewport } = moves.surface;
    const { pieces } = moves.selection;
    if (!moves.selection.isSeveral) return;
    moves.letGo();
    const last = pieces.filter((piece) => isOnTable(scene, piece)).at(-1);
    const near = wholePoint(last?.at ?? centreOf(viewport.area));
    await moves.act({ kind: "gather", pieces: idsOf(pieces), near, spared: null });
    viewport.reveal(areaOfAll(pieces));
    announce(say("jigsaw-gathered", { pieces: pieces.length }));
  }

  toggleEdges(): Promise<void> {
    return this.#showEdgesOnly(!this.#moves.surface.puzzle.edgesOnly);
  }

  async #showEdgesOnly(on: boolean): Promise<void> {
    const moves = this.#moves;
    moves.letGo();
    await moves.act({ kind: "edgesOnly", on });
    if (on && !moves.surface.puzzle.edgesOnly) moves.note(say("jigsaw-edges-placed"));
    else announce(on ? say("jigsaw-edges-shown") : say("jigsaw-all-shown"));
    if (!on) moves.surface.findWaitingPieces();
  }

  #point(piece: Piece): void {
    const { surface, hand, selection } = this.#moves;
    const { scene, viewport } = surface;
    surface.mark({ hinted: piece, hole: undefined });
    if (!hand) selection.choose(piece);
    const isBeside = trayOf(scene, piece) !== undefined;
    if (isBeside && !hand) this.#dock.showTrayOf(piece);
    viewport.reveal(isBeside || hand ? piece.homeArea : union(piece.homeArea, piece.area));
    announce(describeHint(scene, piece, hand?.turn ?? piece.turn));
  }
}
