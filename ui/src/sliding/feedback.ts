import { say, sentences } from "../shared/i18n/messages";
import { within } from "../shared/lifetime";
import { offerBack } from "../shared/plays/set-aside";
import { playSound } from "../shared/sound/audio";
import { announce } from "../shared/widgets/announcer";
import { dialogIsOpen } from "../shared/widgets/dialog";
import { toast } from "../shared/widgets/toast";
import { startCoach } from "./coach/start";
import type { Context } from "./context";
import { directionBetween, GAP } from "./grid";
import { resultOf, resultSpeech } from "./result";
import { sounds } from "./sounds";
import { type Event, stateOf, type View } from "./types";
import { gapPlace, levelText, slideText } from "./words";

/** Sounds, announcements and messages: all that is said of a reply, as against drawn. */
export function createFeedback(context: Context): (events: Event[], view: View) => void {
  let state = stateOf(context.view());
  let isPauseTold = false;
  let offer = within(context.signal);

  return (events, view) => {
    // Once play goes on the message is in the way, and the offer is still under the board.
    const ends = ["setAside", "broughtBack", "slid"];
    if (view.review || events.some(({ kind }) => ends.includes(kind))) {
      offer.abort();
      offer = within(context.signal);
    }
    offerBack(events, (id) => context.act({ kind: "bringBack", id }), offer.signal);
    for (const event of events) tellEvent(event, view);
    if (stateOf(view) !== state) tellState(view);
    state = stateOf(view);
    // The pause behind a dialog is not news.
    if (view.paused === isPauseTold || dialogIsOpen()) return;
    isPauseTold = view.paused;
    announce(view.paused ? say("sliding-say-paused") : say("sliding-say-resumed"));
  };
}

function tellEvent(event: Event, { board, level, moves, hintsLeft, advice }: View): void {
  const { width } = level.shape;
  switch (event.kind) {
    case "slid":
      announce(slideText(board, width, event.tiles));
      playSound(sounds.slide);
      break;
    case "blocked":
      announce(say("sliding-say-blocked"));
      playSound(sounds.blocked);
      break;
    case "hinted": {
      // The coach says it in its own words.
      if (advice) break;
      const direction = directionBetween(board, width, event.tile, GAP);
      announce(say("sliding-say-hint", { tile: event.tile, direction, left: hintsLeft }));
      break;
    }
    case "won":
      playSound(sounds.win);
      break;
    case "shuffled":
      announce(say("sliding-say-shuffled", gapPlace(board, width)));
      break;
    case "laidOut":
      announce(say("sliding-say-laid-out", { level: levelText(level) }));
      break;
    case "broughtBack":
      announce(say("sliding-say-returned", { level: levelText(level), moves }));
      break;
  }
}

/** Says why a request for a hint has brought none. */
export function explainNoHint(context: Context): void {
  const { phase, paused } = context.view();
  if (phase.kind === "free") toast(say("sliding-hint-needs-shuffle"));
  if (phase.kind !== "playing" || paused) return;
  const action = { label: say("sliding-coach"), run: () => startCoach(context) };
  toast(say("sliding-hints-spent"), { action, signal: context.signal });
}

function tellState(view: View): void {
  const result = resultOf(view);
  // Anyone but a speed-solver gets a card, which is spoken when it takes the focus.
  if (result && !view.review && view.options.speed) {
    announce(sentences(result.title, resultSpeech(result)));
  }
  if (view.phase.kind === "timeUp") playSound(sounds.timeUp);
}
