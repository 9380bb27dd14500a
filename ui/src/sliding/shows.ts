// The two long animations. Neither holds any state: the view is drawn when they end.

import { reducedMotion } from "../shared/backend/settings";
import { playSound } from "../shared/sound/audio";
import type { Stage } from "../shared/timeline";
import type { Board } from "./board";
import { inOrder, positions } from "./grid";
import { sounds } from "./sounds";
import type { View } from "./types";

const SHUFFLE_STEP_MILLIS = 50;
const SCATTER_MILLIS = 600;
const SLIDE_MILLIS = 200;
const WAVE_MILLIS = 900;
const FLASH_MILLIS = 450;
/** The finished picture is the prize, so the congratulation waits before covering it. */
const ADMIRE_MILLIS = 1300;

export async function showShuffle(
  stage: Stage,
  board: Board,
  { board: numbers, level: { shape } }: View,
  walk: number[],
): Promise<void> {
  if (reducedMotion()) {
    playSound(sounds.rattle);
    return;
  }
  if (walk.length === 0) {
    // No moves lead to a random board, so its tiles fly there.
    board.show({ board: inOrder(numbers.length), shape }, "jump");
    board.show({ board: numbers, shape }, "scatter");
    playSound(sounds.rattle);
    return stage.wait(SCATTER_MILLIS);
  }
  const start = performance.now();
  for (const [step, position] of positions(inOrder(numbers.length), walk).entries()) {
    board.show({ board: position, shape }, step === 0 ? "jump" : "shuffle");
    if (step > 0) playSound(sounds.click);
    // Each step is timed from the start, so late frames do not add up.
    await stage.wait(Math.max(1, start + (step + 1) * SHUFFLE_STEP_MILLIS - performance.now()));
  }
}

export async function showWin(stage: Stage, board: Board, hasPicture: boolean): Promise<void> {
  if (!reducedMotion()) {
    const gold = [0, 1, 1, 1, 1, 0.6, 0].map((opacity) => ({ opacity }));
    const flashes = board.tiles().map((tile, index, { length }) => {
      const delay = SLIDE_MILLIS + (index * WAVE_MILLIS) / length;
      return stage.animate(tile, gold, {
        duration: FLASH_MILLIS,
        delay,
        pseudoElement: "::before",
      });
    });
    await Promise.all(flashes);
  }
  if (hasPicture) await stage.wait(ADMIRE_MILLIS);
}
