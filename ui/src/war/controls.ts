import type { DuelView } from "../bindings/war/DuelView";
import { find, findAll, setText } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import { type Phase, playsItself } from "./pace";

/** Uses nothing of `play` that could give a result away, so it is safe in the middle of a round. */
export function drawControls(
  table: HTMLElement,
  play: DuelView,
  phase: Phase,
  paused: boolean,
): void {
  table.dataset.phase = phase;
  table.dataset.mode = play.rules.mode;
  table.classList.toggle("paused", paused && playsItself(play));
  table.classList.toggle("timed", play.timeToDraw !== null);

  // Not `disabled`, which would throw the keyboard's focus off the button in every round.
  for (const button of findAll(table, ".war-draw, .war-tap")) {
    button.hidden = play.drawEvery !== null;
    button.setAttribute("aria-disabled", `${phase !== "ready"}`);
  }
  find(table, ".war-pause").hidden = !playsItself(play);
  setText(find(table, ".war-pause span"), paused ? say("war-resume") : say("war-pause"));
  const fast = find(table, ".war-fast");
  fast.hidden = play.drawEvery === null;
  fast.setAttribute("aria-pressed", `${play.speed > 1}`);
}
