import type { DuelView } from "../bindings/war/DuelView";
import type { Options } from "../bindings/war/Options";
import { find, findAll, setText } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import { facts } from "../shared/plays/words";
import { announce } from "../shared/widgets/announcer";
import { SIDES, seat } from "./board";
import { type Pace, playsItself } from "./pace";
import { nameOf } from "./words";

/** Two people are likely to lay a touch screen between them, and to sit side by side at any other. */
export function isLyingFlat({ lyingFlat }: Options): boolean {
  return lyingFlat ?? matchMedia("(pointer: coarse)").matches;
}

/** Sets the table out for this game. `play` must be the one that the table shows. */
export function arrange(table: HTMLElement, play: DuelView, options: Options): void {
  Object.assign(table.dataset, { mode: play.rules.mode, awaits: play.awaits, deck: options.deck });
  table.classList.toggle("two", play.rules.twoPlayers);
  table.classList.toggle("flat", play.rules.twoPlayers && isLyingFlat(options));
  find(table, ".war-bets").inert = play.awaits !== "draw";
  const lays = play.awaits === "lay";
  setText(find(table, ".war-draw span"), lays ? say("war-lay") : say("war-draw"));
  setText(find(table, ".war-tap span"), lays ? say("war-tap-to-lay") : say("war-tap"));
}

/** Uses nothing of `play` that could give a result away, so it is safe in the middle of a round. */
export function drawControls(table: HTMLElement, play: DuelView, pace: Pace): void {
  const { phase, paused } = pace;
  table.dataset.phase = phase;
  for (const side of SIDES) {
    const pressed = pace.hasPressed(side);
    const isNews = pressed && !seat(table, side).matches(".pressed, :focus-within");
    if (isNews) announce(facts(nameOf(side, play.rivalry), say("war-ready")));
    seat(table, side).classList.toggle("pressed", pressed);
    find(seat(table, side), ".war-press").setAttribute("aria-pressed", `${pressed}`);
    setText(
      find(seat(table, side), ".war-cue span"),
      pressed ? say("war-ready") : say("war-press"),
    );
  }
  table.classList.toggle("paused", paused && playsItself(play));
  table.classList.toggle("timed", play.timeToDraw !== null);

  // Not `disabled`, which would throw the keyboard's focus off the button in every round.
  for (const button of findAll(table, ".war-draw, .war-tap, .war-hand > button")) {
    button.hidden = play.drawEvery !== null || play.rules.twoPlayers;
    button.setAttribute("aria-disabled", `${phase !== "ready"}`);
  }
  find(table, ".war-pause").hidden = !playsItself(play);
  setText(find(table, ".war-pause span"), paused ? say("war-resume") : say("war-pause"));
  const fast = find(table, ".war-fast");
  fast.hidden = play.drawEvery === null;
  fast.setAttribute("aria-pressed", `${play.speed > 1}`);
}
