import type { Advice } from "../bindings/sliding/Advice";
import type { Shape } from "../bindings/sliding/Shape";
import { element, setText } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import {
  directionBetween,
  fringeOf,
  GAP,
  inOrder,
  rowAndColumn,
  type Spot,
  sameShape,
} from "./grid";

/** How tiles reach their new cells. The stylesheet holds the lengths. */
export type Pace = "slide" | "shuffle" | "scatter" | "jump";

export interface Position {
  board: number[];
  shape: Shape;
  movable?: number[];
  hint?: number | null;
  advice?: Advice | null | undefined;
  marksHome?: boolean;
}

export interface Board {
  readonly element: HTMLElement;
  show(position: Position, pace: Pace): void;
  /** In number order. */
  tiles(): HTMLElement[];
  spotAt(x: number, y: number): Spot;
  /** The tile whose cell holds this point, wherever it has got to on its way there. */
  tileAt(x: number, y: number): number | undefined;
}

/** From red to pink, spaced as the eye tells them apart. */
const HUES = [0, 26, 50, 88, 140, 178, 205, 240, 280, 320];

/** Keeps one element for each tile and only says where it belongs: CSS does the moving. */
export function createBoard(area: HTMLElement): Board {
  /** By number, so the gap comes first. */
  let pieces: HTMLElement[] = [];
  let shown: number[] = [];
  let built: Shape = { width: 0, height: 0 };
  const ring = element("div", "coach-ring");
  const targetNumber = element("span");
  const target = element("div", "coach-target", targetNumber);
  target.setAttribute("aria-hidden", "true");

  const build = (shape: Shape): void => {
    const goal = inOrder(shape.width * shape.height);
    pieces = goal.map((_, number) => piece(number, goal.indexOf(number), shape));
    [shown, built] = [[], shape];
    // The whole cabinet makes room by these.
    const host = area.closest<HTMLElement>(".cabinet, .lesson");
    host?.style.setProperty("--columns", `${shape.width}`);
    host?.style.setProperty("--rows", `${shape.height}`);
    const sockets = goal.map((_, cell) => place(element("div", "socket"), cell, shape.width));
    area.replaceChildren(...sockets, ...pieces);
  };

  const showAdvice = ({ board, advice, hint }: Position): void => {
    const isMarked = advice && advice.aim !== "rotate";
    // A ring that is put back jumps to its tile, where one that stayed would glide from the last.
    if (!isMarked || targetNumber.textContent !== `${advice.tile}`) ring.remove();
    if (!isMarked) {
      target.remove();
      return;
    }
    setText(targetNumber, `${advice.tile}`);
    place(ring, board.indexOf(advice.tile), built.width);
    place(target, advice.target, built.width);
    mark(ring, "data-way", advice.way);
    ring.hidden = hint === advice.tile;
    if (!ring.parentNode) area.append(target, ring);
  };

  const show = (position: Position, pace: Pace): void => {
    const { board, shape, movable = [], hint, advice, marksHome } = position;
    if (!sameShape(shape, built)) build(shape);
    const changed = board.some((number, cell) => shown[cell] !== number);
    if (changed && area.dataset.pace !== pace) area.dataset.pace = pace;
    area.classList.toggle("live", movable.length > 0);
    for (const [cell, number] of board.entries()) {
      const piece = pieces[number];
      if (!piece) continue;
      const hasMoved = shown[cell] !== number;
      if (hasMoved) place(piece, cell, shape.width);
      if (number === GAP) continue;
      const part = advice && partIn(advice, number);
      const isHome = marksHome && cell === number - 1 && !part;
      const note = number === hint ? "hint" : part === "finished" ? part : isHome ? "home" : "";
      if (mark(piece, "data-note", note) || hasMoved) {
        const [row, column] = rowAndColumn(cell, shape.width);
        const name = say("sliding-tile", { tile: number, row: row + 1, column: column + 1, note });
        piece.setAttribute("aria-label", name);
      }
      const isMovable = movable.includes(number);
      mark(piece, "aria-disabled", `${!isMovable}`);
      mark(piece, "tabindex", isMovable ? "0" : "-1");
      mark(piece, "data-coach", part ?? null);
      mark(
        piece,
        "data-hint",
        number === hint ? directionBetween(board, shape.width, number, GAP) : null,
      );
    }
    showAdvice(position);
    shown = board;
    // Settles the jump now, so that a slide in the same frame starts from here.
    if (changed && pace === "jump") area.getBoundingClientRect();
  };

  const spotAt = (x: number, y: number): Spot => {
    const { left, top, width, height } = area.getBoundingClientRect();
    return { x: ((x - left) / width) * built.width, y: ((y - top) / height) * built.height };
  };
  const tileAt = (x: number, y: number): number | undefined => {
    const spot = spotAt(x, y);
    const cell = Math.floor(spot.y) * built.width + Math.floor(spot.x);
    return (spot.x >= 0 && spot.x < built.width && shown[cell]) || undefined;
  };

  return { element: area, show, tiles: () => pieces.slice(1), spotAt, tileAt };
}

/** What a tile is to the coach's step. */
function partIn({ aim, tile, partner, finished }: Advice, number: number): string | undefined {
  if (finished.includes(number)) return "finished";
  if (number === tile || aim === "rotate") return "tile";
  return number === partner ? "partner" : undefined;
}

function piece(number: number, home: number, shape: Shape): HTMLElement {
  const made =
    number === GAP
      ? element("div", "gap")
      : element("button", "tile", element("span", "", `${number}`), element("i"));
  if (made instanceof HTMLButtonElement) made.value = `${number}`;
  const [row, column] = rowAndColumn(home, shape.width);
  const hue = (band: number, bands: number) => HUES[Math.floor((band * HUES.length) / bands)];
  made.style.setProperty("--home-row", `${row}`);
  made.style.setProperty("--home-column", `${column}`);
  made.style.setProperty("--row-hue", `${hue(row, shape.height)}`);
  const fringes = Math.max(shape.width, shape.height);
  made.style.setProperty("--fringe-hue", `${hue(fringeOf(home, shape), fringes)}`);
  return made;
}

function place(piece: HTMLElement, cell: number, width: number): HTMLElement {
  const [row, column] = rowAndColumn(cell, width);
  piece.style.translate = `calc(${column} * var(--step)) calc(${row} * var(--step))`;
  return piece;
}

/** Leaves an unchanged attribute alone, so that a move restyles only the tiles around it. */
function mark(piece: HTMLElement, name: string, value: string | null): boolean {
  if (piece.getAttribute(name) === value) return false;
  if (value === null) piece.removeAttribute(name);
  else piece.setAttribute(name, value);
  return true;
}
