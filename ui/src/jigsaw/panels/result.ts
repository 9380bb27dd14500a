import type { Outcome } from "../../bindings/jigsaw/Outcome";
import type { PuzzleView } from "../../bindings/jigsaw/PuzzleView";
import { element, find, findAll } from "../../shared/dom";
import { describeBy, focusArea } from "../../shared/focus";
import { clockText } from "../../shared/i18n/format";
import { say } from "../../shared/i18n/messages";
import { guardUntilStill } from "../../shared/input/presses";
import { keepButton } from "../../shared/pictures";
import { offerCopy } from "../../shared/plays/daily";
import { dailyText, facts, noRecordText } from "../../shared/plays/words";
import { playSound } from "../../shared/sound/audio";
import { announce } from "../../shared/widgets/announcer";
import { confetti } from "../../shared/widgets/confetti";
import type { Engine } from "../engine";
import { jigsaw } from "../entry";
import { FINISH } from "../sounds";
import { foundFigures } from "../wall/found";
import { aidsText, setupText } from "../wall/words";

function detail(puzzle: PuzzleView, { newBest, earlierBest, aids }: Outcome): string {
  const earlier = earlierBest !== null && { time: clockText(earlierBest) };
  const { hints } = puzzle;
  return facts(
    dailyText(puzzle),
    say("jigsaw-fact-pieces", { pieces: puzzle.pieces }),
    setupText(puzzle),
    hints > 0 ? say("jigsaw-fact-hints", { hints }) : aidsText(aids),
    earlier && (newBest ? say("jigsaw-fact-beaten", earlier) : say("jigsaw-fact-best", earlier)),
    noRecordText(puzzle),
  );
}

/** The first release called a first time a best too, and its saves still do. */
function isNewBest({ newBest, earlierBest }: Outcome): boolean {
  return newBest && earlierBest !== null;
}

/** A photo goes a day after its last puzzle ends, so now is the time to keep it. */
function offerKeep(main: HTMLElement, { picture }: PuzzleView, signal: AbortSignal): void {
  if (picture.kind !== "photo") return;
  const stay = element("p", "jigsaw-result-photo");
  const showStay = (lifetime: string): void => {
    stay.textContent = lifetime && say("jigsaw-photo-stay", { lifetime });
  };
  find(main, ".jigsaw-result-detail").parentElement?.after(stay);
  find(main, ".jigsaw-result .dialog-actions").prepend(keepButton(picture.id, signal, showStay));
}

export function showResult(
  main: HTMLElement,
  engine: Engine,
  puzzle: PuzzleView,
  outcome: Outcome,
  signal: AbortSignal,
): void {
  const time = clockText(puzzle.elapsed);
  find(main, ".jigsaw-result h2").textContent = say("jigsaw-finished-in", { time });
  find(main, ".jigsaw-result-detail").textContent = detail(puzzle, outcome);
  find(main, ".jigsaw-new-best").hidden = !isNewBest(outcome);
  find(main, ".jigsaw-result .dialog-actions").before(foundFigures(engine, outcome.figures));
  offerKeep(main, puzzle, signal);
  void offerCopy(find(main, ".jigsaw-copy"), jigsaw, puzzle.origin);
}

export function celebrate(main: HTMLElement, outcome: Outcome, signal: AbortSignal): void {
  main.classList.add("celebrating");
  guardUntilStill(find(main, ".jigsaw-result"));
  playSound(FINISH);
  confetti(main, signal);
  const result = find(main, ".jigsaw-result");
  describeBy(result, findAll(result, ".jigsaw-result-detail, .jigsaw-result-photo"));
  focusArea(result);
  announce(isNewBest(outcome) ? say("jigsaw-complete-best") : say("jigsaw-complete"));
}
