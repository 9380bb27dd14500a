import type { PuzzleView } from "../../bindings/jigsaw/PuzzleView";
import { find } from "../../shared/dom";
import { loadPicture } from "../../shared/pictures";
import type { Engine } from "../engine";
import { fitted, fromSaved, inView } from "../model/camera";
import { pieceColours } from "../model/colours";
import { FEW_PIECES, Pieces } from "../model/pieces";
import { Rows } from "../model/rows";
import { isOnTable, type Scene } from "../model/scene";
import { Artwork } from "./artwork";
import { LONGEST_SIDE } from "./canvas";
import { homeArea, openingCamera, roomOf, usesStrip } from "./opening";
import { Sprites } from "./sprites";
import { pixelRatio, surfaceSize } from "./viewport";

/** Baking pauses this often, so that the window can draw and answer. */
const SLICE_MILLIS = 60;
const LONGEST_SIDE_ON_A_PHONE = 3072;
/** The share of the progress bar that stands for all that comes before the baking. */
const CUTTING = 0.3;

/** Gets the cut and the picture, and bakes the pieces in view. Gives nothing if the picture is gone. */
export async function prepareScene(
  engine: Engine,
  puzzle: PuzzleView,
  area: HTMLElement,
  progress: (share: number) => void,
  signal: AbortSignal,
): Promise<Scene | undefined> {
  const loading = loadPicture(puzzle.picture, "play").catch(() => undefined);
  const replies = await Promise.all([engine.act({ kind: "cut" }), engine.act({ kind: "survey" })]);
  const [cut, survey] = replies.flatMap((reply) => reply?.events ?? []);
  const picture = await loading;
  signal.throwIfAborted();
  if (cut?.kind !== "cut" || survey?.kind !== "surveyed") throw new Error("The engine gave no cut");
  if (!picture) return undefined;
  progress(CUTTING);

  const pieces = new Pieces(puzzle, cut);
  pieces.apply(survey.change);
  const strip = usesStrip(area);
  const size = surfaceSize(find(area, ".jigsaw-stage"));
  const far = fitted(homeArea(puzzle, strip), size);
  const longest = strip ? LONGEST_SIDE_ON_A_PHONE : LONGEST_SIDE;
  const artwork = new Artwork(puzzle.picture, picture, pieces.board, longest);
  const sprites = new Sprites(artwork, pieces.style, far.zoom * pixelRatio(size));
  signal.addEventListener("abort", () => {
    sprites.clear();
    artwork.clear();
  });
  const scene: Scene = {
    ...{ pieces, artwork, sprites, strip, bounds: puzzle.bounds, edgesOnly: puzzle.edgesOnly },
    ...{ rows: new Rows(pieces.all), colours: pieceColours(pieces, artwork) },
    ...{ ghost: false, outlines: false, whole: puzzle.outcome !== null },
    ...{ lifted: new Set(), selected: new Set(), hinted: undefined, hole: undefined },
  };

  // A small puzzle on a large screen seldom needs it, and opens sooner without.
  if (strip || puzzle.pieces > FEW_PIECES) await artwork.readDrawing();
  signal.throwIfAborted();
  const opening = openingCamera(puzzle, area);
  const view = inView(opening ? fromSaved(opening, surfaceSize(roomOf(area))) : far, size);
  const due = pieces.near(view).filter((piece) => isOnTable(scene, piece));
  let sliceStart = performance.now();
  for (const [done, piece] of due.entries()) {
    sprites.best(piece, piece.turn, 1);
    if (performance.now() - sliceStart < SLICE_MILLIS) continue;
    progress(CUTTING + ((1 - CUTTING) * done) / due.length);
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
    sliceStart = performance.now();
  }
  return scene;
}
