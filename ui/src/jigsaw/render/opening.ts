// What a table shows when it opens.
import type { PuzzleView } from "../../bindings/jigsaw/PuzzleView";
import { type Camera, fitted, fromSaved } from "../model/camera";
import { type Extent, grown, type Rect, widthOf } from "../model/geometry";
import { SIDE } from "../model/piece";
import { boardOf } from "../model/pieces";
import { CLOSE_ZOOM } from "./viewport";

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

/** Nothing when it just fits everything. */
export function openingCamera(
  puzzle: PuzzleView,
  strip: boolean,
  size: Extent,
): Camera | undefined {
  if (puzzle.outcome) return undefined;
  if (puzzle.camera) return fromSaved(puzzle.camera, size);
  const across = fitted(homeArea(puzzle, strip), size).zoom * SIDE;
  if (puzzle.edition > 0 || across >= SMALLEST_PIECE[strip ? "withStrip" : "onTable"])
    return undefined;
  // At the board's first corner, with room for the pieces that lie around it.
  const inset = (strip ? 0.42 : 0.05) / CLOSE_ZOOM;
  return { centre: { x: size.width * inset, y: size.height * inset }, zoom: CLOSE_ZOOM };
}
