import type { PlayId } from "../bindings/PlayId";
import type { Card } from "../bindings/war/Card";
import { peekGame } from "../shared/backend/session";
import { find, fromHtml, onClick } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import { openSetAside } from "../shared/plays/set-aside";
import { listingText } from "../shared/plays/words";
import { appBar } from "../shared/widgets/app-bar";
import { openDialog } from "../shared/widgets/dialog";
import { cardBack, cardFace } from "./cards/card";
import { war } from "./entry";
import help from "./help.html?raw";
import { moreOptionRows } from "./more-options";
import { optionRows } from "./options";
import { openStatistics } from "./statistics";
import html from "./title.html?raw";
import type { Action } from "./types";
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
  const session = await peekGame("war", { signal });
  const { toContinue, lastGame, play } = session.view;
  const bringBack = (id: PlayId): void => sitDown({ kind: "bringBack", id });
  const main = fromHtml(html);
  find(main, ".war-logo").style.setProperty("--letters", `${say("war-logo").length}`);
  root.append(
    appBar({
      title: say("war-title"),
      help,
      signal,
      code: () => (toContinue ?? play)?.code ?? null,
    }),
    main,
  );

  const showFan = (): void => {
    const fan = [cardBack(), ...FAN.map((card) => cardFace(card, session.view.options.deck))];
    for (const [place, card] of fan.entries()) card.style.setProperty("--place", `${place - 2}`);
    find(main, ".war-hero-fan").replaceChildren(...fan);
  };
  showFan();
  find(main, ".war-menu").prepend(optionRows(session));
  onClick(main, ".war-open-options", async () => {
    const { deck } = session.view.options;
    await openDialog({ title: say("war-options"), body: moreOptionRows(session), signal }).closed;
    if (session.view.options.deck !== deck) showFan();
  });

  const resume = find(main, ".war-continue");
  resume.hidden = !toContinue;
  find(resume, "small").textContent =
    toContinue && listingText(toContinue, war.labelText(toContinue.label));
  find(main, ".war-new").classList.toggle("primary", !toContinue);

  // A player who left during the last round has not yet seen how it ended.
  const last = find(main, ".war-last-game");
  last.hidden = !lastGame;
  find(last, "span").textContent =
    lastGame && say("war-last-game", { outcome: outcomeTitle(lastGame.outcome, lastGame.rivalry) });
  last.addEventListener("click", () => lastGame && bringBack(lastGame.id));

  const setAside = find(main, ".war-set-aside");
  const countSetAside = (): void => {
    const games = session.view.setAside.length;
    setAside.hidden = games === 0;
    find(setAside, "span").textContent = say("set-aside-count", { games });
  };
  const listings = () => session.view.setAside;
  const discard = (id: PlayId) => session.act({ kind: "discard", id }).then(countSetAside);
  setAside.addEventListener("click", () =>
    openSetAside({ game: war, listings, bringBack, discard, signal }),
  );
  countSetAside();

  onClick(main, ".war-continue", () => sitDown({ kind: "continue" }));
  onClick(main, ".war-new", () => sitDown({ kind: "newGame" }));
  onClick(main, ".war-daily", () => sitDown({ kind: "playDaily" }));
  onClick(main, ".war-open-statistics", () => openStatistics(session, signal));
}
