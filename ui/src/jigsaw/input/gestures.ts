// What presses and moves mean: a drag, a tap, a band, a pan or a pinch. There is no DOM in here.
// Moves only note where the pointer is, and `frame` carries the piece there.
import {
  between,
  clamp,
  distance,
  minus,
  plus,
  type Rect,
  times,
  type Vec,
} from "../model/geometry";
import { type Piece, SIDE } from "../model/piece";
import type { Viewport } from "../render/viewport";

/** In CSS pixels: how far a tap may wander, and how far off a piece a press still takes it. */
const FINGER = { slop: 8, slack: 16 };
export const MOUSE = { slop: 4, slack: 3 };
/** A piece held this near the surface's edge pulls the table along, after a moment. */
const EDGE = { width: 20, pixelsPerMilli: 0.55, afterMillis: 350, longestStepMillis: 50 };
const DOUBLE_TAP = { millis: 350, pixels: 30 };
/** A piece smaller than this is carried above a finger, which would hide it. */
const FINGERTIP = { hides: 28, clearance: 44 };

/** A pointer that is down. Its place is in CSS pixels from the surface's corner. */
export interface Contact {
  id: number;
  /** In milliseconds. */
  time: number;
  at: Vec;
  isFinger: boolean;
}

export interface Press extends Contact {
  /** What a drag over the felt does. One that only pans takes no piece and makes no tap. */
  purpose: "play" | "select" | "pan";
  /** The piece that was pressed in the tray. */
  fromTray?: Piece;
}

/** What gestures act on. Points are in table units. */
export interface GestureTarget {
  viewport: Pick<Viewport, "size" | "camera" | "saved" | "toTable" | "pan" | "zoomAt">;
  /** The side of the surface along which the tray lies, if there is one. */
  traySide(): "right" | "bottom" | undefined;
  pieceAt(point: Vec, slack: number): Piece | undefined;
  lift(piece: Piece, byFinger: boolean): void;
  carry(to: Vec, overTray: boolean): void;
  drop(inTray: boolean): void;
  letGo(): void;
  /** With `collects`, the press was one that selects. */
  tapPiece(piece: Piece, collects: boolean): void;
  /** Returns whether the tap has moved a piece. */
  tapFelt(point: Vec): boolean;
  doubleTapFelt(point: Vec): void;
  selectWithin(area: Rect): void;
}

/** From the pointer to the piece's centre in table units, or clear of a finger at any zoom. */
type Grip = Vec | "aboveFinger";

type State =
  | { kind: "idle" }
  | { kind: "drag"; piece: Piece; grip: Grip }
  | { kind: "trayPress"; piece: Piece }
  | { kind: "band"; from: Vec }
  | { kind: "pan"; canTap: boolean }
  | { kind: "pinch" };

const feelOf = ({ isFinger }: Contact) => (isFinger ? FINGER : MOUSE);

/** Pans by a pointer that has moved `from` there, and zooms if it is one of two. */
function dragView(
  viewport: Pick<Viewport, "pan" | "zoomAt">,
  pointers: ReadonlyMap<number, Vec>,
  id: number,
  from: Vec,
): void {
  const to = pointers.get(id) ?? from;
  const other = [...pointers].find(([key]) => key !== id)?.[1];
  viewport.pan(times(minus(to, from), 1 / pointers.size));
  if (!other || pointers.size > 2) return;
  const spread = Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1);
  viewport.zoomAt(times(plus(to, other), 0.5), spread);
}

export class Gestures {
  readonly #target: GestureTarget;
  readonly #pointers = new Map<number, Vec>();
  #state: State = { kind: "idle" };
  #start: Vec = { x: 0, y: 0 };
  /** Where the first pointer is, once it has gone too far for a tap. */
  #movedTo: Vec | undefined;
  #selects = false;
  /** The tap on the felt that the next one may double. */
  #lastTap: Contact | undefined;
  /** When the table was last pulled along, or when it next may be. */
  #pullFrom: number | undefined;

  constructor(target: GestureTarget) {
    this.#target = target;
  }

  get kind(): State["kind"] {
    return this.#state.kind;
  }

  /** The part of the table that a rubber band is around. */
  get band(): Rect | undefined {
    if (this.#state.kind !== "band" || !this.#movedTo) return undefined;
    return between(this.#state.from, this.#target.viewport.toTable(this.#movedTo));
  }

  isDown(id: number): boolean {
    return this.#pointers.has(id);
  }

  isOverTray({ x, y }: Vec): boolean {
    const side = this.#target.traySide();
    const { width, height } = this.#target.viewport.size;
    return side === "right" ? x > width : side === "bottom" && y > height;
  }

  pieceUnder(at: Vec, slack: number): Piece | undefined {
    const { viewport } = this.#target;
    return this.#target.pieceAt(viewport.toTable(at), slack / viewport.camera.zoom);
  }

  press(press: Press): void {
    this.#target.letGo();
    this.#pointers.set(press.id, press.at);
    this.#start = press.at;
    this.#selects = press.purpose === "select";
    this.#movedTo = this.#pullFrom = undefined;
    this.#state = this.#pointers.size > 1 ? { kind: "pinch" } : this.#begunBy(press);
    if (this.#state.kind === "drag") this.#target.lift(this.#state.piece, press.isFinger);
  }

  move(contact: Contact): void {
    const { id, at } = contact;
    const from = this.#pointers.get(id);
    if (!from || (this.kind !== "pinch" && this.#isStillTap(contact))) return;
    this.#pointers.set(id, at);
    this.#movedTo = at;
    const state = this.#state;
    if (state.kind === "pinch") dragView(this.#target.viewport, this.#pointers, id, from);
    if (state.kind === "pan") this.#target.viewport.pan(minus(at, from));
    if (state.kind === "trayPress" && !this.#scrollsTray(contact)) {
      this.#target.lift(state.piece, contact.isFinger);
      this.#state = { kind: "drag", piece: state.piece, grip: { x: 0, y: 0 } };
    }
    const { zoom } = this.#target.viewport.camera;
    if (this.#state.kind === "drag" && contact.isFinger && SIDE * zoom < FINGERTIP.hides) {
      this.#state.grip = "aboveFinger";
    }
  }

  release(contact: Contact): void {
    if (!this.#pointers.delete(contact.id) || this.#pointers.size > 0) return;
    const [ended, target] = [this.#state, this.#target];
    this.#state = { kind: "idle" };
    const point = target.viewport.toTable(contact.at);
    if (this.#isStillTap(contact)) {
      if ("piece" in ended) target.tapPiece(ended.piece, this.#selects);
      if (ended.kind === "band" || (ended.kind === "pan" && ended.canTap)) this.#tapFelt(contact);
    } else if (ended.kind === "drag") {
      this.#carry(ended.grip, contact.at);
      target.drop(this.isOverTray(contact.at));
    } else if (ended.kind === "band") {
      target.selectWithin(between(ended.from, point));
    }
  }

  /** Ends any gesture without making a move. */
  abandon(): void {
    if (this.kind === "drag") this.#target.letGo();
    this.#pointers.clear();
    this.#state = { kind: "idle" };
  }

  /** The surface's corner has moved under pointers that have not, as when a phone is turned. */
  cornerMoved(by: Vec): void {
    for (const [id, at] of this.#pointers) this.#pointers.set(id, minus(at, by));
    this.#start = minus(this.#start, by);
    this.#movedTo &&= minus(this.#movedTo, by);
  }

  /** Returns whether it needs another frame. */
  frame(now: number): boolean {
    if (this.#state.kind !== "drag" || !this.#movedTo) return false;
    const pulling = this.#pullTable(this.#movedTo, now);
    this.#carry(this.#state.grip, this.#movedTo);
    return pulling;
  }

  #begunBy(press: Press): State {
    if (press.fromTray) return { kind: "trayPress", piece: press.fromTray };
    if (press.purpose === "pan") return { kind: "pan", canTap: false };
    const point = this.#target.viewport.toTable(press.at);
    const piece = this.pieceUnder(press.at, feelOf(press).slack);
    if (piece) return { kind: "drag", piece, grip: minus(piece.at, point) };
    if (press.purpose === "select") return { kind: "band", from: point };
    return { kind: "pan", canTap: true };
  }

  #tapFelt(tap: Contact): void {
    const [last, point] = [this.#lastTap, this.#target.viewport.toTable(tap.at)];
    const isDouble =
      last &&
      tap.time - last.time < DOUBLE_TAP.millis &&
      distance(tap.at, last.at) < DOUBLE_TAP.pixels;
    this.#lastTap = undefined;
    if (isDouble) this.#target.doubleTapFelt(point);
    else if (!this.#target.tapFelt(point)) this.#lastTap = tap;
  }

  #isStillTap(contact: Contact): boolean {
    return !this.#movedTo && distance(contact.at, this.#start) <= feelOf(contact).slop;
  }

  #scrollsTray({ at, isFinger }: Contact): boolean {
    const { x, y } = minus(at, this.#start);
    const [along, across] = this.#target.traySide() === "right" ? [y, x] : [x, y];
    return isFinger && this.isOverTray(at) && Math.abs(along) > Math.abs(across);
  }

  /** Held within the window, so that nothing can be dropped out of sight. */
  #carry(grip: Grip, at: Vec): void {
    const { viewport } = this.#target;
    const { width, height } = viewport.size;
    const overTray = this.isOverTray(at);
    const within = overTray ? at : { x: clamp(at.x, 0, width), y: clamp(at.y, 0, height) };
    const offset =
      grip === "aboveFinger" ? { x: 0, y: -FINGERTIP.clearance / viewport.camera.zoom } : grip;
    this.#target.carry(plus(viewport.toTable(within), offset), overTray);
  }

  /** Returns whether the pointer is at the edge of a surface that does not show everything. */
  #pullTable(at: Vec, now: number): boolean {
    const { viewport } = this.#target;
    const pull = (place: number, length: number): number =>
      Number(place < EDGE.width) - Number(place > length - EDGE.width);
    const way = { x: pull(at.x, viewport.size.width), y: pull(at.y, viewport.size.height) };
    if (viewport.saved === null || this.isOverTray(at) || (way.x === 0 && way.y === 0)) {
      this.#pullFrom = undefined;
      return false;
    }
    this.#pullFrom ??= now + EDGE.afterMillis;
    if (now > this.#pullFrom) {
      const millis = Math.min(now - this.#pullFrom, EDGE.longestStepMillis);
      viewport.pan(times(way, millis * EDGE.pixelsPerMilli));
      this.#pullFrom = now;
    }
    return true;
  }
}
