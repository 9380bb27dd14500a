import type { Board } from "./board";
import type { Context } from "./context";
import { cellsAlong, type Spot } from "./grid";

/** Speed-solving: the gap follows the pointer, or a finger, with no click. */
export function followPointer({ act, view }: Context, board: Board, isLive: () => boolean): void {
  const area = board.element;
  let last: Spot | undefined;

  const follow = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    const spot = board.spotAt(event.clientX, event.clientY);
    // A quick hand crosses several cells between two events, and cuts corners.
    const cells = cellsAlong(last, spot, view().level.shape);
    last = spot;
    if (isLive()) for (const cell of cells) act({ kind: "point", cell });
  };
  area.addEventListener("pointermove", follow);
  area.addEventListener("pointerdown", (event) => {
    last = undefined;
    follow(event);
  });
  area.addEventListener("pointerleave", () => {
    last = undefined;
  });
}
