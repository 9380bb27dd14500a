import type { Action } from "../bindings/war/Action";
import type { Card } from "../bindings/war/Card";
import type { Event } from "../bindings/war/Event";
import type { View } from "../bindings/war/View";
import { peekGame } from "../shared/backend/session";
import { find, fromHtml, onClick } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import { appBar } from "../shared/widgets/app-bar";
import { cardBack, cardFace } from "./cards/card";
import help from "./help.html?raw";
import { optionRows } from "./options";
import { openStatistics } from "./statistics";
import html from "./title.html?raw";
import { outcomeTitle } from "./words";

const FAN: Card[] = [
  { rank: 11, suit: "diamonds" },
  { rank: 12, suit: "clubs" },
  { rank: 13, suit: "hearts" },
  { rank: 14, suit: "spades" },
];

export async function titleScreen(
  root: HTMLElement,
  signal: AbortSignal,
  sitDown: (action: Action) => void,
): Promise<void> {
  const session = await peekGame<Action, Event, View>("war", { signal });
  const { options, toContinue, replaced, play } = session.view;
  const main = fromHtml(html);
  root.append(
    appBar({ title: say("war-title"), help, signal, code: () => play?.code ?? null }),
    main,
  );

  const fan = [cardBack(), ...FAN.map(cardFace)];
  for (const [place, card] of fan.entries()) card.style.setProperty("--place", `${place - 2}`);
  find(main, ".war-hero-fan").append(...fan);
  find(main, ".war-menu").prepend(optionRows(options, session.act));

  // A player who left during the last round has not yet seen how it ended.
  const ended = toContinue === null && play?.outcome;
  const resume = find(main, ".war-continue");
  resume.hidden = toContinue === null && !ended;
  resume.classList.toggle("primary", !ended);
  find(resume, "span").textContent = ended ? say("war-last-game") : say("war-continue");
  find(resume, "small").textContent = ended ? outcomeTitle(ended) : toContinue;
  find(main, ".war-new").classList.toggle("primary", toContinue === null);
  find(main, ".war-bring-back").hidden = replaced === null;
  find(main, ".war-bring-back span").textContent =
    replaced && say("war-bring-back", { game: replaced });

  onClick(main, ".war-continue", () => sitDown({ kind: "continue" }));
  onClick(main, ".war-new", () => sitDown({ kind: "newGame" }));
  onClick(main, ".war-daily", () => sitDown({ kind: "playDaily" }));
  onClick(main, ".war-bring-back", () => sitDown({ kind: "bringBack" }));
  onClick(main, ".war-open-statistics", () => openStatistics(session, signal));
}
