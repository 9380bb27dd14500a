// Dragging, pinching and the wheel, in shares of the puzzle's window from its middle.
import { preventFling } from "../../input/fling";
import { onTrackpadPinch } from "../../input/trackpad";
import type { Point } from "./pose";

export interface Handlers {
  move(by: Point): void;
  zoom(factor: number, at: Point): void;
}

export function followGestures(
  stage: HTMLElement,
  opening: HTMLElement,
  { move, zoom }: Handlers,
  signal: AbortSignal,
): void {
  const fingers = new Map<number, Point>();
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });
  const inWindow = ({ x, y }: Point): Point => {
    const { left, top, width, height } = opening.getBoundingClientRect();
    return { x: (x - left) / width - 0.5, y: (y - top) / height - 0.5 };
  };
  const grip = (first: Point, second = first) => ({
    middle: inWindow({ x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 }),
    spread: Math.hypot(first.x - second.x, first.y - second.y),
  });

  stage.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || fingers.size === 2) return;
    fingers.set(event.pointerId, pointOf(event));
    stage.setPointerCapture(event.pointerId);
  });
  stage.addEventListener("pointermove", (event) => {
    const last = fingers.get(event.pointerId);
    if (!last) return;
    const other = [...fingers.values()].find((finger) => finger !== last);
    const [before, after] = [grip(last, other), grip(pointOf(event), other)];
    fingers.set(event.pointerId, pointOf(event));
    move({ x: after.middle.x - before.middle.x, y: after.middle.y - before.middle.y });
    if (before.spread > 0 && after.spread > 0) zoom(after.spread / before.spread, after.middle);
  });
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    stage.addEventListener(type, (event) => fingers.delete(event.pointerId));
  }

  preventFling(stage);

  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
    // A pinch on a trackpad arrives as small turns of the wheel with Ctrl held.
    const power = -pixels / (event.ctrlKey ? 80 : 400);
    zoom(2 ** Math.max(-0.3, Math.min(0.3, power)), inWindow(pointOf(event)));
  };
  stage.addEventListener("wheel", wheel, { passive: false });
  onTrackpadPinch(stage, signal, (event, factor) => zoom(factor, inWindow(pointOf(event))));
}
