import type { Outcome } from "../../bindings/jigsaw/Outcome";
import type { PuzzleView } from "../../bindings/jigsaw/PuzzleView";
import { find } from "../../shared/dom";
import { clockText, count } from "../../shared/i18n/format";
import { playSound } from "../../shared/sound/audio";
import { announce } from "../../shared/widgets/announcer";
import { confetti } from "../../shared/widgets/confetti";
import { FINISH } from "../sounds";

function detail({ grid, hints, origin }: PuzzleView, { newBest, earlierBest }: Outcome): string {
  const facts = [
    origin.kind === "daily" && "Daily",
    count(grid.columns * grid.rows, "piece"),
    hints > 0 && count(hints, "hint"),
    earlierBest !== null && `${newBest ? "was" : "best"} ${clockText(earlierBest)}`,
    origin.kind === "known" && "played from a code, so no record",
    origin.kind === "daily" && !origin.firstTry && "second try, so no record",
  ];
  return facts.filter(Boolean).join(" · ");
}

export function showResult(main: HTMLElement, puzzle: PuzzleView, outcome: Outcome): void {
  find(main, ".jigsaw-result h2").textContent = `Finished in ${clockText(puzzle.elapsed)}`;
  find(main, ".jigsaw-result-detail").textContent = detail(puzzle, outcome);
  find(main, ".jigsaw-new-best").hidden = !outcome.newBest;
}

export function celebrate(main: HTMLElement, outcome: Outcome, signal: AbortSignal): void {
  main.classList.add("celebrating");
  playSound(FINISH);
  confetti(main, signal);
  find(main, ".jigsaw-result h2").focus();
  announce(
    outcome.newBest ? "The picture is complete, in a new best time." : "The picture is complete.",
  );
}
