import type { Outcome } from "../../bindings/jigsaw/Outcome";
import type { PuzzleView } from "../../bindings/jigsaw/PuzzleView";
import { find } from "../../shared/dom";
import { clockText } from "../../shared/i18n/format";
import { say } from "../../shared/i18n/messages";
import { guardUntilStill } from "../../shared/input/presses";
import { offerCopy } from "../../shared/plays/daily";
import { dailyText, facts, noRecordText } from "../../shared/plays/words";
import { playSound } from "../../shared/sound/audio";
import { announce } from "../../shared/widgets/announcer";
import { confetti } from "../../shared/widgets/confetti";
import { jigsaw } from "../entry";
import { FINISH } from "../sounds";

function detail(puzzle: PuzzleView, { newBest, earlierBest }: Outcome): string {
  const earlier = earlierBest !== null && { time: clockText(earlierBest) };
  const { grid, hints } = puzzle;
  return facts(
    dailyText(puzzle),
    say("jigsaw-fact-pieces", { pieces: grid.columns * grid.rows }),
    hints > 0 && say("jigsaw-fact-hints", { hints }),
    earlier && (newBest ? say("jigsaw-fact-beaten", earlier) : say("jigsaw-fact-best", earlier)),
    noRecordText(puzzle),
  );
}

export function showResult(main: HTMLElement, puzzle: PuzzleView, outcome: Outcome): void {
  const time = clockText(puzzle.elapsed);
  find(main, ".jigsaw-result h2").textContent = say("jigsaw-finished-in", { time });
  find(main, ".jigsaw-result-detail").textContent = detail(puzzle, outcome);
  find(main, ".jigsaw-new-best").hidden = !outcome.newBest;
  void offerCopy(find(main, ".jigsaw-copy"), jigsaw, puzzle.origin);
}

export function celebrate(main: HTMLElement, outcome: Outcome, signal: AbortSignal): void {
  main.classList.add("celebrating");
  guardUntilStill(find(main, ".jigsaw-result"));
  playSound(FINISH);
  confetti(main, signal);
  find(main, ".jigsaw-result h2").focus();
  announce(outcome.newBest ? say("jigsaw-complete-best") : say("jigsaw-complete"));
}
