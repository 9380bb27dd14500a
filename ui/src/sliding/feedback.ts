import { say } from "../shared/i18n/messages";
import { within } from "../shared/lifetime";
import { noteDifficulty } from "../shared/pictures";
import { playSound } from "../shared/sound/audio";
import { announce } from "../shared/widgets/announcer";
import { offerBack } from "../shared/widgets/offer-back";
import { toast } from "../shared/widgets/toast";
import type { Context } from "./context";
import { directionBetween, GAP } from "./grid";
import { resultOf, resultSpeech } from "./result";
import { sounds } from "./sounds";
import type { Action, Event, View } from "./types";
import { levelText, placeOf, slideText } from "./words";

/** Sounds, announcements and messages: all that is said of a reply, as against drawn. */
export function createFeedback(context: Context): (events: Event[], view: View) => void {
  let phase = context.view().phase.kind;
  let offer = within(context.signal);

  const setAside = (text: string, action: Action): void => {
    offer.abort();
    offer = within(context.signal);
    offerBack(text, () => context.act(action), offer.signal);
  };

  return (events, view) => {
    for (const event of events) {
      if (event.kind === "setAside") setAside(say("sliding-game-set-aside"), { kind: "bringBack" });
      if (event.kind === "leftDaily")
        setAside(say("sliding-daily-set-aside"), { kind: "bringBackDaily" });
      if (event.kind === "replacedDaily") {
        setAside(say("sliding-earlier-daily-set-aside"), { kind: "bringBackOtherDaily" });
      }
      // Once play goes on the message is in the way, and the offer is still under the board.
      if (event.kind === "returned" || event.kind === "slid") offer.abort();
      tellEvent(event, view);
    }
    if (view.review) offer.abort();
    if (view.phase.kind !== phase) tellPhase(view);
    phase = view.phase.kind;
  };
}

function tellEvent(event: Event, { board, level, options, moves, hintsLeft }: View): void {
  switch (event.kind) {
    case "slid":
      announce(slideText(board, event.tiles));
      playSound(sounds.slide);
      break;
    case "blocked":
      playSound(sounds.blocked);
      break;
    case "hinted": {
      const direction = directionBetween(board, event.tile, GAP);
      announce(say("sliding-say-hint", { tile: event.tile, direction, left: hintsLeft }));
      break;
    }
    case "won":
      playSound(sounds.win);
      break;
    case "shuffled":
      announce(say("sliding-say-shuffled", placeOf(board, GAP)));
      if (options.imageMode && options.picture) noteDifficulty(options.picture, levelText(level));
      break;
    case "laidOut":
      announce(say("sliding-say-laid-out", { level: levelText(level) }));
      break;
    case "returned":
      announce(say("sliding-say-returned", { level: levelText(level), moves }));
      break;
  }
}

/** Says why a request for a hint has brought none. */
export function explainNoHint({ phase }: View): void {
  if (phase.kind === "free") toast(say("sliding-hint-needs-shuffle"));
  if (phase.kind === "playing") toast(say("sliding-hints-spent"));
}

function tellPhase(view: View): void {
  const result = resultOf(view);
  if (result && !view.review) announce(resultSpeech(result));
  if (view.phase.kind === "paused") announce(say("sliding-say-paused"));
  if (view.phase.kind === "timeUp") playSound(sounds.timeUp);
}
