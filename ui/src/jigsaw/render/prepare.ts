import type { PuzzleView } from "../../bindings/jigsaw/PuzzleView";
import { find } from "../../shared/dom";
import { loadPicture } from "../../shared/pictures";
import type { Engine } from "../engine";
import { fitted } from "../model/camera";
import { arrange, makePieces } from "../model/pieces";
import type { Scene } from "../model/scene";
import { Artwork } from "./artwork";
import { LONGEST_SIDE } from "./canvas";
import { Sprites } from "./sprites";
import { homeArea, usesTray } from "./surface";
import { pixelRatio, surfaceSize } from "./viewport";

/** Baking pauses this often, so that the window can draw and answer. */
const SLICE_MILLIS = 60;
const LONGEST_SIDE_ON_A_PHONE = 3072;

/** Gets the cut and the picture, and bakes the pieces. Gives nothing if the picture is gone. */
export async function prepareScene(
  engine: Engine,
  puzzle: PuzzleView,
  area: HTMLElement,
  progress: (share: number) => void,
  signal: AbortSignal,
): Promise<Scene | undefined> {
  const loading = loadPicture(puzzle.picture, "play").catch(() => undefined);
  const reply = await engine.act({ kind: "cut" });
  const cut = reply?.events.find((event) => event.kind === "cut");
  if (!cut) throw new Error("The engine gave no cut");
  const pieces = makePieces(puzzle.grid, cut.outlines);
  arrange(pieces, puzzle);
  const tray = usesTray(area);
  const size = surfaceSize(find(area, ".jigsaw-stage"));
  const scale = fitted(homeArea(puzzle, pieces.board, tray), size).zoom * pixelRatio(size);
  const picture = await loading;
  signal.throwIfAborted();
  if (!picture) return undefined;

  const longest = tray ? LONGEST_SIDE_ON_A_PHONE : LONGEST_SIDE;
  const artwork = new Artwork(puzzle.picture, picture, pieces.board, longest);
  const sprites = new Sprites(artwork, scale);
  signal.addEventListener("abort", () => {
    sprites.clear();
    artwork.clear();
  });

  const whole = puzzle.outcome !== null;
  let sliceStart = performance.now();
  for (const piece of whole ? [] : pieces.all) {
    sprites.basic(piece, piece.turn);
    if (performance.now() - sliceStart < SLICE_MILLIS) continue;
    progress(piece.id / pieces.all.length);
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
    sliceStart = performance.now();
  }
  const marks = { lifted: new Set([]), selected: new Set([]), hinted: undefined };
  const { ghost } = engine.view.options;
  return { pieces, bounds: puzzle.bounds, artwork, sprites, tray, ghost, whole, ...marks };
}
