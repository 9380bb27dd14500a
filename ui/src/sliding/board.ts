import { element } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import { directionBetween, GAP, inOrder, rowAndColumn, sideOf } from "./grid";
import { placeOf } from "./words";

/** How tiles reach their new cells. The stylesheet holds the lengths. */
export type Pace = "slide" | "shuffle" | "jump";

export interface Position {
  board: number[];
  movable?: number[];
  hint?: number | null;
}

export interface Board {
  readonly element: HTMLElement;
  show(position: Position, pace: Pace): void;
  /** In number order. */
  tiles(): HTMLElement[];
  /** The tile whose cell holds this point, wherever it has got to on its way there. */
  tileAt(x: number, y: number): number | undefined;
}

/** Keeps one element for each tile and only says where it belongs: CSS does the moving. */
export function createBoard(area: HTMLElement): Board {
  /** By number, so the gap comes first. */
  let pieces: HTMLElement[] = [];
  let shown: number[] = [];

  const build = (cells: number): void => {
    const goal = inOrder(cells);
    pieces = goal.map((_, number) => piece(number, goal));
    shown = [];
    area.style.setProperty("--side", `${sideOf(goal)}`);
    const sockets = goal.map((_, cell) => {
      const socket = element("div", "socket");
      place(socket, cell, sideOf(goal));
      return socket;
    });
    area.replaceChildren(...sockets, ...pieces);
  };

  const show = ({ board, movable = [], hint }: Position, pace: Pace): void => {
    if (board.length !== shown.length) build(board.length);
    const changed = board.some((number, cell) => shown[cell] !== number);
    if (changed && area.dataset.pace !== pace) area.dataset.pace = pace;
    area.classList.toggle("live", movable.length > 0);
    for (const [number, piece] of pieces.entries()) {
      const cell = board.indexOf(number);
      if (shown[cell] !== number) place(piece, cell, sideOf(board));
      if (number === GAP) continue;
      const isMovable = movable.includes(number);
      const name = number === hint ? "sliding-hinted-tile" : "sliding-tile";
      mark(piece, "aria-label", say(name, { tile: number, ...placeOf(board, number) }));
      mark(piece, "aria-disabled", `${!isMovable}`);
      mark(piece, "tabindex", isMovable ? "0" : "-1");
      mark(piece, "data-hint", number === hint ? directionBetween(board, number, GAP) : null);
    }
    shown = board;
    // Settles the jump now, so that a slide in the same frame starts from here.
    if (changed && pace === "jump") area.getBoundingClientRect();
  };

  const tileAt = (x: number, y: number): number | undefined => {
    const { left, top, width } = area.getBoundingClientRect();
    const side = sideOf(shown);
    const line = (offset: number): number => Math.floor((offset / width) * side);
    const [row, column] = [line(y - top), line(x - left)];
    return (column >= 0 && column < side && shown[row * side + column]) || undefined;
  };

  return { element: area, show, tiles: () => pieces.slice(1), tileAt };
}

function piece(number: number, goal: number[]): HTMLElement {
  const made =
    number === GAP
      ? element("div", "gap")
      : element("button", "tile", element("span", "", `${number}`));
  if (made instanceof HTMLButtonElement) made.value = `${number}`;
  const [row, column] = rowAndColumn(goal.indexOf(number), sideOf(goal));
  made.style.setProperty("--home-row", `${row}`);
  made.style.setProperty("--home-column", `${column}`);
  return made;
}

function place(piece: HTMLElement, cell: number, side: number): void {
  const [row, column] = rowAndColumn(cell, side);
  piece.style.translate = `calc(${column} * var(--step)) calc(${row} * var(--step))`;
}

/** Leaves an unchanged attribute alone, so that a move restyles only the tiles around it. */
function mark(piece: HTMLElement, name: string, value: string | null): void {
  if (value === null) piece.removeAttribute(name);
  else if (piece.getAttribute(name) !== value) piece.setAttribute(name, value);
}
