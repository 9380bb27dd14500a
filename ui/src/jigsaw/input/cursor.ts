import { say } from "../../shared/i18n/messages";
import { announce } from "../../shared/widgets/announcer";
import type { Vec } from "../model/geometry";
import type { Piece } from "../model/piece";
import { groupLeaders, trayOf } from "../model/scene";
import { describePiece, describePlace } from "../model/words";
import type { Controls } from "./controls";

/** Where the keyboard is: at a loose piece, or over a place on the board. */
export class Cursor {
  readonly #controls: Controls;
  /** The piece over whose place it last was. */
  #place: Piece | undefined;
  /** Where in the order the last chosen piece was, so that stepping goes on from there. */
  #position = 0;

  constructor(controls: Controls) {
    this.#controls = controls;
    this.#place = controls.moves.surface.scene.rows.first;
  }

  /** Whether the arrows move over the board. */
  get isOnBoard(): boolean {
    const { hand, surface, selection } = this.#controls.moves;
    return hand !== undefined || (surface.scene.hole !== undefined && !selection.chosen);
  }

  /** In a tray's grid the arrows follow its rows and columns. */
  stepTowards({ x, y }: Vec): void {
    const { surface, selection } = this.#controls.moves;
    const { tray } = surface;
    const isInGrid = selection.chosen && tray.has(selection.chosen);
    const isAlong = isInGrid && (tray.upright ? y : x) !== 0;
    const by = selection.chosen ? Math.sign(x + y) * (isAlong ? tray.lanes : 1) : 0;
    if (!selection.chosen && this.#position === 0) selection.choose(tray.firstInView);
    this.step(by);
  }

  /** Chooses another piece: so many further on, or with `leaps` so many tenths of the way. */
  step(by: number, leaps = false): void {
    const { surface, selection } = this.#controls.moves;
    const pieces = this.#order();
    const current = pieces.findIndex((piece) => piece.group === selection.chosen?.group);
    const next = current + by * (leaps ? Math.ceil(pieces.length / 10) : 1);
    const position = current < 0 ? Math.min(this.#position, pieces.length - 1) : next;
    this.#position = ((position % pieces.length) + pieces.length) % pieces.length || 0;
    const piece = pieces[this.#position];
    if (!piece) {
      announce(say("jigsaw-all-in-trays"));
      return;
    }
    selection.choose(piece);
    if (surface.tray.has(piece)) surface.tray.scrollTo(piece);
    else surface.viewport.reveal(piece.area);
    const counts = { place: this.#position + 1, pieces: pieces.length };
    announce(say("jigsaw-stepped", { ...counts, piece: describePiece(surface.scene, piece) }));
  }

  /** The piece after the chosen one. */
  next(): Piece | undefined {
    return this.#order()[this.#position + 1];
  }

  /** Without a piece it goes to the first, as when another tray has opened. */
  goTo(piece: Piece | undefined): void {
    this.#position = 0;
    this.#controls.moves.selection.choose(piece);
    this.step(0);
  }

  /** Moves what is held, or else the mark of a hole, by whole places. */
  walk(by: Vec): void {
    const { hand, surface, selection } = this.#controls.moves;
    const { scene, viewport } = surface;
    const from = (!hand && scene.hole) || this.#place;
    if (!from) return;
    const place = scene.rows.stepFrom(from, by);
    this.#place = place;
    hand?.moveTo(place.home);
    if (!hand) selection.pointAt(place);
    viewport.reveal(hand ? hand.piece.areaAt({ at: place.home, turn: hand.turn }) : place.homeArea);
    surface.wake();
    announce(describePlace(scene, place));
  }

  /** Picks up the chosen piece, over the place that is marked or that it was last over. */
  pickUp(piece: Piece): void {
    const { moves } = this.#controls;
    this.#place = moves.surface.scene.hole ?? this.#place;
    moves.lift(piece);
    announce(say("jigsaw-picked-up"));
    this.walk({ x: 0, y: 0 });
  }

  /** One piece of each group in the open tray, and then as they lie: the order gives nothing away. */
  #order(): Piece[] {
    const { scene, tray } = this.#controls.moves.surface;
    if (this.#controls.dock.showsShortlist) return tray.contents;
    const lying = groupLeaders(scene).filter(
      (it) => trayOf(scene, it) === undefined && !tray.has(it),
    );
    lying.sort((a, b) => a.at.x - b.at.x || a.at.y - b.at.y);
    return tray.contents.concat(lying);
  }
}
