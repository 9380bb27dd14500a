// Frame, for a jigsaw. A puzzle under way keeps its frame, so another frame is another puzzle.
import type { PuzzleView } from "../bindings/jigsaw/PuzzleView";
import type { Size } from "../bindings/jigsaw/Size";
import { askForFrame, type Measure } from "../shared/pictures";
import { type Engine, goToNewPuzzle } from "./engine";
import { boardOf } from "./model/pieces";
import type { Pause } from "./panels/pause";

/** Without a size, it is the one chosen for new puzzles. */
export function measureFor(engine: Engine, size?: Size): Measure {
  return async (width, height) => {
    const reply = await engine.act({
      kind: "measure",
      size: size ?? engine.view.options.size,
      width,
      height,
    });
    const grid = reply?.events.find((event) => event.kind === "measured")?.grid;
    if (!grid) throw new Error("The engine gave no grid");
    const { right, bottom } = boardOf(grid);
    return { columns: grid.columns, rows: grid.rows, aspect: right / bottom };
  };
}

export async function frameAgain(
  engine: Engine,
  { picture, size }: PuzzleView,
  pause: Pause,
  signal: AbortSignal,
): Promise<void> {
  const measure = measureFor(engine, size);
  const choice = await askForFrame({
    picture,
    measure,
    signal,
    onDialog: (it) => pause.behind(it),
  });
  const framing = choice?.picture.framing;
  if (!framing) return;
  const { width, height } = choice;
  const reply = await engine.act({ kind: "frameAgain", framing, width, height });
  if (reply) goToNewPuzzle(reply.events);
}
