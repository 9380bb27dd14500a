import type { Deck } from "../bindings/war/Deck";
import type { Session } from "../shared/backend/session";
import { choiceButtons, element, find, fromHtml } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import { switchRow } from "../shared/widgets/option-rows";
import { cardFace } from "./cards/card";
import { isLyingFlat } from "./controls";
import html from "./more-options.html?raw";

const DECKS: readonly Deck[] = ["letters", "figures", "largePrint"];

/** The choices that are no rules of a game, and so apply at once. */
export function moreOptionRows({ view: { options }, act }: Session<"war">): HTMLElement {
  const rows = fromHtml(html);
  for (const deck of DECKS) {
    const sample = element("span", "war-sample", cardFace({ rank: 12, suit: "diamonds" }, deck));
    sample.setAttribute("aria-hidden", "true");
    find(rows, `[value="${deck}"]`).prepend(sample);
  }
  const showDeck = choiceButtons<Deck>(find(rows, ".war-decks"), (deck) => {
    showDeck(deck);
    act({ kind: "setDeck", deck });
  });
  showDeck(options.deck);
  rows.append(
    switchRow(say("war-who-wins"), say("war-who-wins-detail"), options.whoWins, (on) =>
      act({ kind: "setWhoWins", on }),
    ),
    switchRow(say("war-timer"), say("war-timer-detail"), options.timer, (on) =>
      act({ kind: "setTimer", on }),
    ),
    switchRow(say("war-flat"), say("war-flat-detail"), isLyingFlat(options), (on) =>
      act({ kind: "setLyingFlat", on }),
    ),
  );
  return rows;
}
