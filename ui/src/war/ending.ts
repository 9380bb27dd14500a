import type { DuelView } from "../bindings/war/DuelView";
import type { Outcome } from "../bindings/war/Outcome";
import { element, find, findAll, fromHtml, onClick } from "../shared/dom";
import { describeBy, focusArea } from "../shared/focus";
import { clockText } from "../shared/i18n/format";
import { say } from "../shared/i18n/messages";
import { guardUntilStill } from "../shared/input/presses";
import { offerCopy } from "../shared/plays/daily";
import { navigate } from "../shared/router";
import html from "./ending.html?raw";
import { war } from "./entry";
import { listFigures } from "./statistics";
import type { Action } from "./types";
import { headToHead, nameOf, outcomeReason, outcomeTitle, recordName } from "./words";

type Deal = (action: Action) => unknown;

/** Puts up the victory or defeat screen if the game is over, and takes it down if not. */
export function showEnding(table: HTMLElement, play: DuelView, deal: Deal): void {
  const { outcome } = play;
  const shown = table.querySelector(".war-ending");
  find(table, ".war-layout").inert = outcome !== null;
  if (!outcome && shown) {
    shown.remove();
    focusArea(find(table, ".war-zone"));
  }
  if (!outcome || shown) return;
  const panel = table.appendChild(endingPanel(play, outcome, deal));
  guardUntilStill(panel);
  // Not the button: the Space that was meant for one more draw must not sweep the result away.
  focusArea(panel);
}

function endingPanel(play: DuelView, outcome: Outcome, deal: Deal): HTMLElement {
  const panel = fromHtml(html);
  panel.dataset.winner = outcome.winner ?? "none";
  const { rivalry } = play;
  for (const title of findAll(panel, "h2, .war-far-outcome")) {
    title.textContent = outcomeTitle(outcome, rivalry);
  }
  find(panel, ".war-games-won").hidden = !rivalry;
  find(panel, ".war-games-won").textContent = rivalry && headToHead(rivalry);
  find(panel, ".war-reason").textContent = outcomeReason(outcome, play);
  listFigures(find(panel, ".war-figures"), {
    [play.tactics ? say("war-tricks") : say("war-rounds")]: play.tally.rounds,
    [say("war-wars")]: play.tally.wars,
    [say("war-time")]: clockText(play.elapsed),
    ...(play.bank && { [say("war-bank")]: play.bank.points }),
  });
  listFigures(find(panel, ".war-final-counts"), {
    [rivalry ? say("war-cards-of", { name: nameOf("player", rivalry) }) : say("war-your-cards")]:
      play.counts.player,
    [rivalry ? say("war-cards-of", { name: nameOf("computer", rivalry) }) : say("war-their-cards")]:
      play.counts.computer,
  });
  const payout = play.recent[0]?.payout ?? 0;
  const lastBet = find(panel, ".war-last-bet");
  const paid = { points: Math.abs(payout) };
  lastBet.hidden = payout === 0;
  lastBet.textContent = payout > 0 ? say("war-last-bet-won", paid) : say("war-last-bet-lost", paid);
  const records = play.records.map((record) =>
    element("li", "", element("b", "", say("war-new-record")), " ", recordName(record)),
  );
  find(panel, ".war-broken").append(...records);
  const { origin } = play;
  find(panel, ".war-no-records").hidden = play.setsRecords || rivalry !== null;
  const daily = origin.kind === "daily";
  if (daily && play.bank) {
    const [score, { points }] = [find(panel, ".war-daily-score"), play.bank];
    score.hidden = false;
    score.textContent = play.setsRecords
      ? say("war-daily-score", { points })
      : say("war-replay-score", { points });
  }
  if (daily) {
    find(panel, ".war-again span").textContent = say("war-replay");
    find(panel, ".war-to-menu span").textContent = say("war-done");
  }
  find(
    panel,
    `.war-to-menu [data-icon="${daily ? "chevron-left" : "house"}"]`,
    SVGSVGElement,
  ).remove();
  void offerCopy(find(panel, ".war-copy"), war, origin);
  onClick(panel, ".war-again", () => deal({ kind: daily ? "tryAgain" : "playAgain" }));
  onClick(panel, ".war-to-menu", () => navigate(daily ? "" : "war"));
  const said = findAll(panel, "p:not(.far, [hidden]), dt, dd, li");
  describeBy(panel, said);
  return panel;
}
