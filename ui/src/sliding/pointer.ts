import { preventFling } from "../shared/input/fling";
import type { Board } from "./board";
import type { Context } from "./context";
import { directionOf } from "./grid";

const SWIPE_PIXELS = 22;
/** A quick mouse drifts while it clicks, so its drag must cross this much of a tile. */
const MOUSE_SWIPE_TILES = 0.75;

interface Press {
  x: number;
  y: number;
  tile: number | undefined;
}

/** Turns clicks, taps and swipes on the board into moves, while `isLive` says so. */
export function watchPointer({ act, view }: Context, board: Board, isLive: () => boolean): void {
  const area = board.element;
  const presses = new Map<number, Press>();
  let clickIsSpent = false;
  const slide = (tile: number | undefined): void => {
    if (tile) act({ kind: "slide", tile });
  };

  preventFling(area);
  area.addEventListener("pointerdown", (event) => {
    clickIsSpent = true;
    if (event.button !== 0 || !isLive() || view().options.speed) return;
    const { clientX: x, clientY: y } = event;
    // While tiles travel, a press may mean the one bound for that cell or the one passing over it.
    // The one over the gap has just been sent away, and a double click must not fetch it back.
    const bound = board.tileAt(x, y);
    const meant = bound ? [bound, tileUnder(event)] : [];
    const movable = meant.find((tile) => tile && view().movable.includes(tile));
    // A finger may be starting a swipe, but a mouse on a movable tile can mean only one thing.
    if (movable && event.pointerType === "mouse") slide(movable);
    else presses.set(event.pointerId, { x, y, tile: movable ?? bound });
  });

  area.addEventListener("pointermove", (event) => {
    const press = presses.get(event.pointerId);
    if (!press) return;
    const [across, down] = [event.clientX - press.x, event.clientY - press.y];
    const tileWidth = area.clientWidth / view().level.shape.width;
    const reach = event.pointerType === "mouse" ? MOUSE_SWIPE_TILES * tileWidth : SWIPE_PIXELS;
    if (Math.hypot(across, down) < reach) return;
    presses.delete(event.pointerId);
    const direction = directionOf(across, down);
    act({ kind: "nudge", direction });
  });

  area.addEventListener("pointerup", (event) => {
    slide(presses.get(event.pointerId)?.tile);
    presses.delete(event.pointerId);
  });
  for (const lost of ["pointercancel", "pointerleave"] as const) {
    area.addEventListener(lost, (event) => presses.delete(event.pointerId));
  }

  // Keys and screen readers click without pressing.
  area.addEventListener("click", (event) => {
    if ((event.detail === 0 || !clickIsSpent) && isLive()) slide(tileUnder(event));
    clickIsSpent = false;
  });
}

function tileUnder({ target }: Event): number | undefined {
  const tile = target instanceof Element ? target.closest("button") : null;
  return tile ? Number(tile.value) : undefined;
}
