// What a table shows when it opens.

import type { Camera as SavedCamera } from "../../bindings/jigsaw/Camera";
import type { PuzzleView } from "../../bindings/jigsaw/PuzzleView";
import { find } from "../../shared/dom";
import { fitted, toSaved } from "../model/camera";
import { grown, type Rect, widthOf } from "../model/geometry";
import { SIDE } from "../model/piece";
import { boardOf } from "../model/pieces";
import { CLOSE_ZOOM, surfaceSize } from "./viewport";

/** In CSS pixels: a new puzzle whose pieces would be smaller than this opens close. */
const SMALLEST_PIECE = { withStrip: 26, onTable: 11 };

/** The stylesheet decides, by the window's size. */
export function usesStrip(area: HTMLElement): boolean {
  return getComputedStyle(area).getPropertyValue("--strip") !== "";
}

/** What a fitted camera shows before any piece has strayed. */
export function homeArea(puzzle: PuzzleView, strip: boolean): Rect {
  const board = boardOf(puzzle);
  if (puzzle.outcome) return grown(board, widthOf(board) * 0.015);
  return strip ? board : puzzle.spread;
}

/** The stage, with the trays and the box lid that may take part of it. */
export function roomOf(area: HTMLElement): HTMLElement {
  return area.parentElement ?? area;
}

/** `null` when it just fits everything. */
export function openingCamera(puzzle: PuzzleView, area: HTMLElement): SavedCamera | null {
  if (puzzle.outcome) return null;
  const [strip, size] = [usesStrip(area), surfaceSize(find(area, ".jigsaw-stage"))];
  const across = fitted(homeArea(puzzle, strip), size).zoom * SIDE;
  const isTiny = across < SMALLEST_PIECE[strip ? "withStrip" : "onTable"];
  if (puzzle.camera || puzzle.edition > 0 || !isTiny) return puzzle.camera;
  // At the board's first corner, with room for the pieces that lie around it.
  const inset = (strip ? 0.42 : 0.05) / CLOSE_ZOOM;
  const centre = { x: size.width * inset, y: size.height * inset };
  return toSaved({ centre, zoom: CLOSE_ZOOM }, surfaceSize(roomOf(area)));
}
