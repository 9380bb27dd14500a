// Mouse, pen and fingers. Events only note where the pointer is; the frame loop moves the piece.

import { find } from "../../shared/dom";
import { onTrackpadPinch } from "../../shared/input/trackpad";
import { announce } from "../../shared/widgets/announcer";
import { between, clamp, distance, holds, minus, plus, times, type Vec } from "../model/geometry";
import { CELL_WIDTH, ownerOf, type Piece } from "../model/pieces";
import { isInTray, looseOnTable, pieceAt } from "../model/scene";
import type { Moves } from "./moves";

/** In CSS pixels: how far a tap may wander, and how far off a piece a press still takes it. */
const FINGER = { slop: 8, slack: 16 };
const MOUSE = { slop: 4, slack: 3 };
/** A piece held this near the surface's edge pulls the table along, after a moment. */
const EDGE = { width: 20, pixelsPerMilli: 0.55, afterMillis: 350 };
/** A piece smaller than this is carried above a finger, which would hide it. */
const FINGERTIP = { hides: 28, clearance: 44 };
/** Wheel events this close together belong to one swipe on a trackpad. */
const SWIPE_GAP_MILLIS = 200;
const [MAIN_BUTTON, RIGHT_BUTTON] = [0, 2];
const RIGHT_BUTTON_HELD = 0b10;

type Gesture =
  /** `grip` runs from the pointer to the piece's centre, in table units. */
  | { kind: "drag"; piece: Piece; grip: Vec }
  | { kind: "trayPress"; piece: Piece }
  | { kind: "band"; from: Vec }
  | { kind: "pan" }
  | { kind: "pinch" };

/** Returns a function that gives the piece under the mouse. */
export function followPointers(moves: Moves, signal: AbortSignal): () => Piece | undefined {
  const { surface } = moves;
  const { scene, viewport, tray, area } = surface;
  const band = find(area, ".jigsaw-band");
  const pointers = new Map<number, Vec>();
  let gesture: Gesture | undefined;
  let corner = { x: 0, y: 0 };
  let start = { x: 0, y: 0 };
  let latest: Vec | undefined;
  let moved = false;
  let pullFrom = 0;
  let swipeEnds = 0;

  const pointOf = (event: MouseEvent): Vec => minus({ x: event.clientX, y: event.clientY }, corner);
  const feelOf = (event: PointerEvent) => (event.pointerType === "touch" ? FINGER : MOUSE);
  const under = (point: Vec, slack: number): Piece | undefined =>
    pieceAt(scene, viewport.toTable(point), slack / viewport.camera.zoom);
  const isOverTray = ({ x, y }: Vec): boolean =>
    scene.tray && (tray.upright ? x > viewport.size.width : y > viewport.size.height);

  const begin = (next: Gesture | undefined): void => {
    gesture = next;
    band.hidden = true;
    area.classList.toggle("dragging", next?.kind === "drag" || next?.kind === "pan");
  };

  /** Ends any gesture without making a move. */
  const abandon = (): void => {
    if (gesture?.kind === "drag") moves.letGo();
    pointers.clear();
    begin(undefined);
  };

  const press = (event: PointerEvent): void => {
    const onSurface = event.target instanceof Node && surface.element.contains(event.target);
    const fromTray = tray.pieceOf(event.target);
    if (!moves.isInSight || !(onSurface || fromTray)) return;
    // A new first pointer means that the end of an earlier one was never reported.
    if (event.isPrimary) abandon();
    corner = area.getBoundingClientRect();
    const point = pointOf(event);
    const piece = fromTray ?? under(point, feelOf(event).slack);
    if (event.button === RIGHT_BUTTON) {
      moves.turn(piece);
      return;
    }
    moves.letGo();
    pointers.set(event.pointerId, point);
    if (pointers.size > 1) {
      begin({ kind: "pinch" });
      return;
    }
    [start, latest, moved, pullFrom] = [point, point, false, performance.now() + EDGE.afterMillis];
    if (fromTray) {
      begin({ kind: "trayPress", piece: fromTray });
      return;
    }
    if (event.button !== MAIN_BUTTON) {
      begin({ kind: "pan" });
      return;
    }
    if (piece) {
      moves.lift(piece);
      begin({ kind: "drag", piece, grip: minus(piece.at, viewport.toTable(point)) });
      return;
    }
    const selects = moves.isActive && (event.shiftKey || moves.selecting);
    begin(selects ? { kind: "band", from: viewport.toTable(point) } : { kind: "pan" });
  };

  const pinch = (id: number, from: Vec, to: Vec): void => {
    const other = [...pointers].find(([key]) => key !== id)?.[1];
    viewport.pan(times(minus(to, from), 1 / pointers.size));
    if (!other || pointers.size > 2) return;
    const spread = Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1);
    viewport.zoomAt(times(plus(to, other), 0.5), spread);
  };

  const move = (event: PointerEvent): void => {
    const from = pointers.get(event.pointerId);
    if (!from) {
      if (gesture || event.pointerType === "touch") return;
      corner = area.getBoundingClientRect();
      latest = pointOf(event);
      return;
    }
    // The button went up where the window could not see it.
    if (event.pointerType === "mouse" && event.buttons === 0) {
      abandon();
      return;
    }
    // A second button's press arrives as a move.
    if (event.button === RIGHT_BUTTON && event.buttons & RIGHT_BUTTON_HELD)
      void moves.turn(undefined);
    const point = pointOf(event);
    moved ||= distance(point, start) > feelOf(event).slop;
    if (!moved && gesture?.kind !== "pinch") return;
    pointers.set(event.pointerId, point);
    latest = point;
    if (gesture?.kind === "pinch") pinch(event.pointerId, from, point);
    if (gesture?.kind === "pan") viewport.pan(minus(point, from));
    if (gesture?.kind === "trayPress") {
      const { x, y } = minus(point, start);
      const scrolls = tray.upright ? Math.abs(y) > Math.abs(x) : Math.abs(x) > Math.abs(y);
      if (scrolls && event.pointerType === "touch") return;
      moves.lift(gesture.piece);
      begin({ kind: "drag", piece: gesture.piece, grip: { x: 0, y: 0 } });
    }
    const { zoom } = viewport.camera;
    const isHidden = event.pointerType === "touch" && CELL_WIDTH * zoom < FINGERTIP.hides;
    if (gesture?.kind === "drag" && isHidden)
      gesture.grip = { x: 0, y: -FINGERTIP.clearance / zoom };
    surface.wake();
  };

  /** Held within the window, so that nothing can be dropped out of sight. */
  const carry = (grip: Vec, { x, y }: Vec): void => {
    const { width, height } = viewport.size;
    const inTray = isOverTray({ x, y });
    const within = inTray ? { x, y } : { x: clamp(x, 0, width), y: clamp(y, 0, height) };
    const to = plus(viewport.toTable(within), grip);
    if (inTray && moves.hand) moves.hand.at = to;
    else moves.hand?.moveTo(to);
  };

  /** Returns whether the pointer is at the edge of a surface that does not show everything. */
  const pullTable = (point: Vec): boolean => {
    const { width, height } = viewport.size;
    const pull = (at: number, length: number): number =>
      Number(at < EDGE.width) - Number(at > length - EDGE.width);
    const way = { x: pull(point.x, width), y: pull(point.y, height) };
    const atEdge = viewport.saved !== null && !isOverTray(point) && (way.x !== 0 || way.y !== 0);
    const now = performance.now();
    if (!atEdge) pullFrom = now + EDGE.afterMillis;
    else if (now > pullFrom) {
      viewport.pan(times(way, Math.min(now - pullFrom, 50) * EDGE.pixelsPerMilli));
      pullFrom = now;
    }
    return atEdge;
  };

  surface.onFrame = () => {
    if (!latest || !moved) return false;
    if (gesture?.kind === "band") {
      band.hidden = false;
      viewport.place(band, between(gesture.from, viewport.toTable(latest)));
    }
    if (gesture?.kind !== "drag") return false;
    const pulling = pullTable(latest);
    carry(gesture.grip, latest);
    return pulling;
  };

  const tapPiece = (piece: Piece): void => {
    const turnedInHand = moves.hand !== undefined && moves.hand.turn !== piece.turn;
    if (turnedInHand) {
      moves.drop();
      return;
    }
    moves.letGo();
    moves.choose(piece === moves.chosen && !moves.rotation ? undefined : piece);
    if (moves.rotation) void moves.turn(piece);
    else if (moves.chosen) announce(`${moves.describe(piece)} Tap a place to move it there.`);
  };

  const tapFelt = (point: Vec): void => {
    const to = viewport.toTable(point);
    const owner = ownerOf(scene.pieces, to);
    // A turn or a hint chooses a piece in passing, so then only a tap on the board moves it.
    const isPlace = owner ? owner.state !== "placed" : !moves.rotation && !scene.hinted;
    if (!moves.chosen || !isPlace) {
      moves.choose(undefined);
      return;
    }
    moves.lift(moves.chosen).moveTo(to);
    void moves.drop();
  };

  const release = (event: PointerEvent): void => {
    const ended = gesture;
    if (!pointers.delete(event.pointerId) || pointers.size > 0 || !ended) return;
    begin(undefined);
    const point = pointOf(event);
    if (ended.kind === "pinch") return;
    if (!moved && distance(point, start) <= feelOf(event).slop) {
      if ("piece" in ended) tapPiece(ended.piece);
      else if (event.button === MAIN_BUTTON) tapFelt(point);
    } else if (ended.kind === "drag") {
      carry(ended.grip, point);
      void (isOverTray(point) ? moves.putBack() : moves.drop());
    } else if (ended.kind === "band") {
      const caught = between(ended.from, viewport.toTable(point));
      moves.selectMany(looseOnTable(scene).filter((piece) => holds(caught, piece.at)));
      announce(`${scene.selected.size} selected. Drag one to move them all.`);
    }
  };

  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    if (!moves.isInSight) return;
    corner = area.getBoundingClientRect();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32;
    const [x, y] = [event.deltaX * unit, event.deltaY * unit];
    if (!event.ctrlKey && (x !== 0 || event.timeStamp < swipeEnds)) {
      swipeEnds = event.timeStamp + SWIPE_GAP_MILLIS;
      viewport.pan({ x: -x, y: -y });
      return;
    }
    // A pinch on a trackpad arrives as small turns of the wheel with Ctrl held.
    viewport.zoomAt(pointOf(event), 2 ** clamp(-y / (event.ctrlKey ? 80 : 320), -0.4, 0.4));
  };

  area.addEventListener("pointerdown", press, { signal });
  onTrackpadPinch(surface.element, signal, (event, factor) => {
    corner = area.getBoundingClientRect();
    if (moves.isInSight) viewport.zoomAt(pointOf(event), factor);
  });
  surface.element.addEventListener("wheel", wheel, { signal, passive: false });
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", abandon, { signal });
  addEventListener("blur", abandon, { signal });
  return () => {
    if (!latest) return undefined;
    if (!isOverTray(latest)) return under(latest, MOUSE.slack);
    const { x, y } = plus(latest, corner);
    const piece = tray.pieceOf(document.elementFromPoint(x, y));
    return piece && isInTray(scene, piece) ? piece : undefined;
  };
}
