// Reads the board aloud, and moves nothing.
import { listText } from "../shared/i18n/format";
import { say, sentences } from "../shared/i18n/messages";
import { type Shortcuts, shortcutFor } from "../shared/input/keys";
import { announce } from "../shared/widgets/announcer";
import type { Board } from "./board";
import { GAP, rowAndColumn } from "./grid";
import type { View } from "./types";
import { gapPlace } from "./words";

const STEPS: Shortcuts<[rows: number, columns: number]> = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
};

/** R reads every row. Shift with an arrow reads one cell further, from the gap after each move. */
export function createReader(tiles: Board): (event: KeyboardEvent, view: View) => boolean {
  let read = "";
  let cell = 0;

  const step = ([down, across]: [number, number], { board, level }: View): string => {
    const { width, height } = level.shape;
    if (read !== board.join()) [read, cell] = [board.join(), board.indexOf(GAP)];
    const [fromRow, fromColumn] = rowAndColumn(cell, width);
    const [row, column] = [fromRow + down, fromColumn + across];
    if (row < 0 || row >= height || column < 0 || column >= width) return say("sliding-say-edge");
    cell = row * width + column;
    const tile = tiles.tiles()[(board[cell] ?? GAP) - 1];
    return tile?.getAttribute("aria-label") ?? say("sliding-say-gap-place", gapPlace(board, width));
  };

  return (event, view) => {
    const way = event.shiftKey ? shortcutFor(event, STEPS) : undefined;
    if (!way && !shortcutFor(event, { r: true })) return false;
    event.preventDefault();
    if (view.paused) announce(say("sliding-say-paused"));
    else if (way) announce(step(way, view));
    else if (!event.repeat) announce(rowsText(view));
    return true;
  };
}

function rowsText({ board, level: { shape } }: View): string {
  const names = board.map((tile) => (tile === GAP ? say("sliding-say-gap") : `${tile}`));
  const rows = Array.from({ length: shape.height }, (_, row) => {
    const tiles = listText(names.slice(row * shape.width, (row + 1) * shape.width));
    return say("sliding-say-row", { row: row + 1, tiles });
  });
  return sentences(...rows);
}
