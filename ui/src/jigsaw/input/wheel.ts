// The mouse's wheel and a trackpad, which move the camera.
import { onTrackpadPinch } from "../../shared/input/trackpad";
import { clamp, minus, type Vec } from "../model/geometry";
import type { Moves } from "./moves";

/** Wheel events this close together belong to one swipe on a trackpad. */
const SWIPE_GAP_MILLIS = 200;

export function followWheel(moves: Moves, signal: AbortSignal): void {
  const { element, viewport } = moves.surface;
  let swipeEnds = 0;
  const pointOf = ({ clientX, clientY }: MouseEvent): Vec =>
    minus({ x: clientX, y: clientY }, element.getBoundingClientRect());

  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    if (!moves.isInSight) return;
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
  element.addEventListener("wheel", wheel, { signal, passive: false });
  onTrackpadPinch(element, signal, (event, factor) => {
    if (moves.isInSight) viewport.zoomAt(pointOf(event), factor);
  });
}
