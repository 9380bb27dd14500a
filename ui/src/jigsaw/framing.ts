// A photo's fit to its jigsaw. A puzzle under way keeps its frame, so another frame is another puzzle.
import type { PuzzleView } from "../bindings/jigsaw/PuzzleView";
import type { Setup } from "../bindings/jigsaw/Setup";
import type { Picture } from "../bindings/Picture";
import { say } from "../shared/i18n/messages";
import { askForFrame, type Choice, loadPicture, type Measure } from "../shared/pictures";
import { sectionSignal } from "../shared/router";
import { toast } from "../shared/widgets/toast";
import { deal } from "./dealing";
import { type Engine, goToNewPuzzle } from "./engine";
import type { Pause } from "./panels/pause";
import { prospectOf } from "./questions";
import { aspectOf } from "./sizes";

/** Without a setup, it is the one chosen for new puzzles. */
export function measureFor(engine: Engine, setup?: Setup): Measure {
  return async (width, height, picture) => {
    const chosen = setup ?? engine.view.options;
    const grid = (await prospectOf(engine, { picture, width, height }, chosen))?.grid;
    if (!grid) throw new Error("The engine gave no grid");
    const lines = chosen.style === "classic" ? grid : { columns: 1, rows: 1 };
    return { ...lines, aspect: aspectOf(grid) };
  };
}

/** Says so if the photo of a puzzle that has just begun has too few pixels for its pieces. */
export async function warnIfSoft(engine: Engine, choice: Choice, setup: Setup): Promise<void> {
  const { picture } = choice;
  const signal = sectionSignal();
  const limitOf = async (sized: Choice): Promise<number | undefined> => {
    const { pieces = 0, sharpUpTo = null } = (await prospectOf(engine, sized, setup)) ?? {};
    return sharpUpTo !== null && pieces > sharpUpTo ? sharpUpTo : undefined;
  };
  if (picture.kind !== "photo") return;
  if (!picture.framing && (await limitOf(choice)) === undefined) return;
  // A choice has the size of the copy that was at hand, which may not be the finest or the framed.
  const finest = await finestOf(picture);
  const most = finest && (await limitOf(finest));
  if (most !== undefined && !signal.aborted) toast(say("jigsaw-soft", { most }), { signal });
}

async function finestOf(picture: Picture): Promise<Choice | undefined> {
  const image = await loadPicture(picture, "full").catch(() => undefined);
  return image && { picture, width: image.naturalWidth, height: image.naturalHeight };
}

export async function frameAgain(
  engine: Engine,
  { picture, size, style, rotation }: PuzzleView,
  pause: Pause,
  signal: AbortSignal,
): Promise<void> {
  const setup = { size, style, rotation };
  const choice = await askForFrame({
    picture,
    measure: measureFor(engine, setup),
    signal,
    onDialog: (it) => pause.behind(it),
  });
  const framing = choice?.picture.framing;
  if (!framing) return;
  const { width, height } = choice;
  const reply = await deal(engine, { kind: "frameAgain", framing, width, height });
  if (!reply) return;
  goToNewPuzzle(reply.events);
  await warnIfSoft(engine, choice, setup);
}
