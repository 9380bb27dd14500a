import { count } from "../shared/i18n/format";
import { within } from "../shared/lifetime";
import { noteDifficulty } from "../shared/pictures";
import { playSound } from "../shared/sound/audio";
import { announce } from "../shared/widgets/announcer";
import { offerBack } from "../shared/widgets/offer-back";
import { toast } from "../shared/widgets/toast";
import { directionBetween, GAP } from "./grid";
import { resultOf, resultSpeech } from "./result";
import { sounds } from "./sounds";
import type { Table } from "./table";
import type { Action, Event, View } from "./types";
import { levelText, placeText } from "./words";

/** Sounds, announcements and messages: all that is said of a reply, as against drawn. */
export function createReports(table: Table): (events: Event[], view: View) => void {
  let phase = table.view().phase.kind;
  let offer = within(table.signal);

  const setAside = (text: string, action: Action): void => {
    offer.abort();
    offer = within(table.signal);
    offerBack(text, () => table.act(action), offer.signal);
  };

  return (events, view) => {
    for (const event of events) {
      if (event.kind === "setAside") setAside("Game set aside.", { kind: "bringBack" });
      if (event.kind === "leftDaily") setAside("Daily set aside.", { kind: "bringBackDaily" });
      if (event.kind === "replacedDaily") {
        setAside("Earlier daily set aside.", { kind: "bringBackOtherDaily" });
      }
      // Once play goes on the message is in the way, and the offer is still under the board.
      if (event.kind === "returned" || event.kind === "slid") offer.abort();
      report(event, view);
    }
    if (view.review) offer.abort();
    if (view.phase.kind !== phase) reportPhase(view);
    phase = view.phase.kind;
  };
}

function report(event: Event, { board, level, options, moves, hintsLeft }: View): void {
  switch (event.kind) {
    case "slid": {
      const { tiles } = event;
      const direction = directionBetween(board, GAP, tiles[0] ?? GAP);
      announce(`${tiles.length > 1 ? "Tiles" : "Tile"} ${tiles.join(", ")} ${direction}`);
      playSound(sounds.slide);
      break;
    }
    case "blocked":
      playSound(sounds.blocked);
      break;
    case "hinted": {
      const direction = directionBetween(board, event.tile, GAP);
      announce(`Slide tile ${event.tile} ${direction}. ${count(hintsLeft, "hint")} left.`);
      break;
    }
    case "won":
      playSound(sounds.win);
      break;
    case "shuffled":
      announce(`Shuffled. The gap is at ${placeText(board, GAP)}.`);
      if (options.imageMode && options.picture) noteDifficulty(options.picture, levelText(level));
      break;
    case "laidOut":
      announce(`${levelText(level)}, in order. Shuffle to start.`);
      break;
    case "returned":
      announce(`Back at ${levelText(level)}, after ${count(moves, "move")}.`);
      break;
  }
}

/** Says why a request for a hint has brought none. */
export function explainNoHint({ phase }: View): void {
  if (phase.kind === "free") toast("Shuffle first, and you will have three hints.");
  if (phase.kind === "playing") toast("No hints are left in this game.");
}

function reportPhase(view: View): void {
  const result = resultOf(view);
  if (result && !view.review) announce(resultSpeech(result));
  if (view.phase.kind === "paused") announce("Paused.");
  if (view.phase.kind === "timeUp") playSound(sounds.timeUp);
}
