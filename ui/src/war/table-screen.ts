// The table's screen: it joins the engine, the pace, the player's input and the dealer.

import { openGame } from "../shared/backend/session";
import { find, fromHtml, onClick } from "../shared/dom";
import { focusArea } from "../shared/focus";
import { say } from "../shared/i18n/messages";
import { onAbort } from "../shared/lifetime";
import { offerBack } from "../shared/plays/set-aside";
import { showPlayNote } from "../shared/plays/words";
import { navigate } from "../shared/router";
import { announce } from "../shared/widgets/announcer";
import { appBar } from "../shared/widgets/app-bar";
import { Dealer } from "./dealer";
import help from "./help.html?raw";
import { listen, onResize } from "./input";
import { Pace } from "./pace";
import { standingText } from "./speech";
import html from "./table.html?raw";
import { places } from "./tactics/hands";
import type { Action } from "./types";
import { onAnswer } from "./who-wins";

export async function tableScreen(
  root: HTMLElement,
  signal: AbortSignal,
  opening?: Action,
): Promise<void> {
  const table = fromHtml(html);
  const session = await openGame("war", {
    signal,
    show(events, { play }) {
      offerBack(events, (id) => changeGame({ kind: "bringBack", id }), signal);
      if (play) showPlayNote(bar, play);
      dealer.perform(events);
    },
    onHidden: () => pace.pause(),
  });
  const pace = new Pace({
    play: () => (signal.aborted ? null : session.view.play),
    act: session.act,
    skipShow: () => dealer.skip(),
    countDown: (kind, millis, done) => dealer.countDown(kind, millis, done),
    drawAtRest: () => dealer.drawAtRest(),
    changed: () => dealer.drawPace(),
    toggled: (paused) => announce(paused ? say("war-paused") : say("war-resumed")),
  });
  const dealer: Dealer = new Dealer({ table, session, pace, changeGame, signal });

  function changeGame(action: Action): Promise<void> {
    const changed = pace.changeGame(action);
    dealer.forgetRound();
    return changed;
  }

  const bar = appBar({
    title: say("war-title"),
    help,
    signal,
    code: () => session.view.play?.code ?? null,
    onDialog(dialog) {
      pace.cover(true);
      onAbort(dialog.signal, () => pace.cover(false));
    },
  });
  root.append(bar, table);
  listen(root, signal, pace);
  onAnswer(table, (higher) => pace.move({ kind: "answer", higher }));
  for (const [at, place] of places(table, "player").entries()) {
    place.addEventListener("click", () => {
      const card = session.view.play?.tactics?.hand[at];
      if (card) pace.move({ kind: "play", card });
    });
  }
  onClick(table, ".war-skip", () => {
    dealer.skip();
    focusArea(find(table, ".war-zone"));
  });
  // Cards in flight are placed in pixels of the table as it was.
  onResize(table, signal, () => dealer.skip());
  onResize(find(table, ".war-zone"), signal, () => pace.phase === "ready" && dealer.drawAtRest());
  onClick(table, ".war-pause", () => pace.togglePause());
  const fast = find(table, ".war-fast");
  fast.addEventListener("click", () => {
    const on = !session.view.options.fastForward;
    if (document.activeElement !== fast) announce(on ? say("war-fast") : say("war-fast-off"));
    void session.act({ kind: "setFastForward", on });
  });

  await changeGame(opening ?? { kind: "pause" });
  const { play } = session.view;
  if (signal.aborted) return;
  if (!play) return navigate("war");
  if (play.outcome) return;
  focusArea(find(table, ".war-zone"));
  if (pace.phase === "ready") announce(standingText(play));
  if (pace.paused) announce(say("war-paused"));
}
