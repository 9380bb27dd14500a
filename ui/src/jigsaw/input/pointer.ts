// Passes the mouse, a pen and fingers on to the gestures, and the gestures on to the moves.
import { find } from "../../shared/dom";
import { preventFling } from "../../shared/input/fling";
import { holds, minus, type Vec } from "../model/geometry";
import type { Piece } from "../model/piece";
import { pieceAt } from "../model/scene";
import type { Controls } from "./controls";
import { type Contact, Gestures, MOUSE, type Press } from "./gestures";
import { tapFelt, tapPiece } from "./taps";

const [MAIN_BUTTON, RIGHT_BUTTON] = [0, 2];
const RIGHT_BUTTON_HELD = 0b10;

/** `pointer` gives where the pointer that carries pieces is, in the window. */
function gesturesFor({ moves, dock }: Controls, pointer: () => Vec): Gestures {
  const { scene, viewport, tray } = moves.surface;
  return new Gestures({
    viewport,
    traySide: () => (tray.isShown ? (tray.upright ? "right" : "bottom") : undefined),
    pieceAt: (point, slack) => pieceAt(scene, point, slack),
    lift(piece, byFinger) {
      moves.lift(piece).isMagnified = byFinger;
    },
    carry(to, overTray) {
      dock.aim(overTray ? pointer() : undefined);
      if (overTray && moves.hand) moves.hand.at = to;
      else moves.hand?.moveTo(to);
    },
    drop: (inTray) => (inTray ? dock.take(pointer()) : moves.drop()),
    letGo() {
      dock.aim(undefined);
      moves.letGo();
    },
    tapPiece: (piece, collects) => tapPiece(moves, piece, collects),
    tapFelt: (point) => tapFelt(moves, point),
    doubleTapFelt(point) {
      if (moves.isActive) moves.selection.pointAt(undefined);
      viewport.flip(point);
    },
    selectWithin: (area) => moves.selection.selectWithin(area),
  });
}

/** What the mouse is over. */
export interface Hover {
  piece(): Piece | undefined;
  /** On the table. */
  point(): Vec | undefined;
}

export function followPointers(controls: Controls, signal: AbortSignal): Hover {
  const { moves } = controls;
  const { surface } = moves;
  const { viewport, tray, area } = surface;
  const band = find(area, ".jigsaw-band");
  /** All in the window. The corner is remembered, since measuring it in a drag costs a layout. */
  let corner: Vec = area.getBoundingClientRect();
  let mouse: Vec | undefined;
  let latest = corner;
  const gestures = gesturesFor(controls, () => latest);

  const measure = (): void => {
    const before = corner;
    corner = area.getBoundingClientRect();
    gestures.cornerMoved(minus(corner, before));
  };
  const contactAt = (
    { clientX, clientY }: PointerEvent | Touch,
    id: number,
    isFinger: boolean,
  ): Contact => {
    latest = { x: clientX, y: clientY };
    return { id, time: performance.now(), at: minus(latest, corner), isFinger };
  };
  const contactOf = (event: PointerEvent): Contact =>
    contactAt(event, event.pointerId, event.pointerType === "touch");
  const purposeOf = ({ button, shiftKey, ctrlKey, metaKey }: PointerEvent): Press["purpose"] => {
    if (button !== MAIN_BUTTON) return "pan";
    return moves.isActive && (shiftKey || ctrlKey || metaKey || moves.selection.isCollecting)
      ? "select"
      : "play";
  };
  const hovered = (): Piece | undefined => {
    if (!mouse) return undefined;
    const under = document.elementFromPoint(mouse.x, mouse.y);
    const isOverStage = under === surface.element;
    return isOverStage
      ? gestures.pieceUnder(minus(mouse, corner), MOUSE.slack)
      : tray.pieceOf(under);
  };

  const press = (event: PointerEvent): void => {
    const onSurface = event.target instanceof Node && surface.element.contains(event.target);
    const fromTray = tray.pieceOf(event.target);
    if (!moves.isInSight || !(onSurface || fromTray)) return;
    // A new first pointer means that the end of an earlier one was never reported.
    if (event.isPrimary) gestures.abandon();
    measure();
    mouse = { x: event.clientX, y: event.clientY };
    if (event.button === RIGHT_BUTTON) void moves.turn(hovered());
    else gestures.press({ ...contactOf(event), purpose: purposeOf(event), fromTray });
  };
  const move = (event: PointerEvent): void => {
    if (event.pointerType !== "touch") mouse = { x: event.clientX, y: event.clientY };
    if (!gestures.isDown(event.pointerId)) return;
    // The button went up where the window could not see it.
    if (event.pointerType === "mouse" && event.buttons === 0) gestures.abandon();
    // A second button's press arrives as a move.
    if (event.button === RIGHT_BUTTON && event.buttons & RIGHT_BUTTON_HELD) {
      void moves.turn(undefined);
    }
    gestures.move(contactOf(event));
    surface.wake();
  };
  /** Passes an event on, and shows the gesture that it leaves under way. */
  const shown = (handle: (event: PointerEvent) => void) => (event: PointerEvent) => {
    handle(event);
    showGesture();
  };
  const showGesture = (): void => {
    area.classList.toggle("dragging", gestures.kind === "drag" || gestures.kind === "pan");
    if (band.hidden !== !gestures.band) band.hidden = !gestures.band;
  };
  const abandon = (): void => {
    gestures.abandon();
    showGesture();
  };

  /** A tray that starts to scroll cancels its pointer, but the touch goes on, and may yet leave it. */
  let scrolling: number | undefined;
  const cancel = ({ pointerId, pointerType }: PointerEvent): void => {
    if (pointerType === "touch" && gestures.kind === "trayPress") scrolling = pointerId;
    else abandon();
  };
  const followTouch = ({ type, changedTouches: [touch] }: TouchEvent): void => {
    if (scrolling === undefined || !touch) return;
    const contact = contactAt(touch, scrolling, true);
    if (type === "touchmove") gestures.move(contact);
    else if (type === "touchend" && gestures.kind === "drag") gestures.release(contact);
    else gestures.abandon();
    if (type !== "touchmove") scrolling = undefined;
    surface.wake();
    showGesture();
  };
  for (const type of ["touchmove", "touchend", "touchcancel"] as const) {
    tray.element.addEventListener(type, followTouch, { signal, passive: true });
  }

  surface.onFrame = () => {
    if (gestures.band) viewport.place(band, gestures.band);
    return gestures.frame(performance.now());
  };
  surface.onResize.push(measure);
  preventFling(area, () => gestures.kind !== "idle" && gestures.kind !== "trayPress");
  const release = (event: PointerEvent): void => gestures.release(contactOf(event));
  area.addEventListener("pointerdown", shown(press), { signal });
  addEventListener("pointermove", shown(move), { signal });
  addEventListener("pointerup", shown(release), { signal });
  addEventListener("pointercancel", cancel, { signal });
  addEventListener("blur", abandon, { signal });
  const point = (): Vec | undefined => {
    const at = mouse && viewport.toTable(minus(mouse, corner));
    return at && holds(viewport.area, at) ? at : undefined;
  };
  return { piece: hovered, point };
}
