import type { Action } from "../bindings/war/Action";
import type { Outcome } from "../bindings/war/Outcome";
import type { PlayView } from "../bindings/war/PlayView";
import { element, find, fromHtml, onClick } from "../shared/dom";
import { clockText, count } from "../shared/i18n/format";
import { guardUntilStill } from "../shared/input/presses";
import { navigate } from "../shared/router";
import { announce } from "../shared/widgets/announcer";
import html from "./ending.html?raw";
import { listFigures } from "./statistics";
import { outcomeReason, outcomeTitle, RECORDS } from "./words";

type Deal = (action: Action) => unknown;

/** Puts up the victory or defeat screen if the game is over, and takes it down if not. */
export function showEnding(table: HTMLElement, play: PlayView, deal: Deal): void {
  const { outcome } = play;
  const shown = table.querySelector(".war-ending");
  find(table, ".war-layout").inert = outcome !== null;
  if (!outcome && shown) {
    shown.remove();
    find(table, ".war-zone").focus();
  }
  if (!outcome || shown) return;
  const panel = table.appendChild(endingPanel(play, outcome, deal));
  // Not the button: the Space that was meant for one more draw must not sweep the result away.
  find(panel, "h2").focus();
  announce(`${outcomeReason(outcome, play)} ${count(play.tally.rounds, "round")} played.`);
}

function endingPanel(play: PlayView, outcome: Outcome, deal: Deal): HTMLElement {
  const panel = fromHtml(html);
  panel.dataset.winner = outcome.winner ?? "none";
  find(panel, "h2").textContent = outcomeTitle(outcome);
  find(panel, ".war-reason").textContent = outcomeReason(outcome, play);
  listFigures(find(panel, ".war-figures"), {
    Rounds: play.tally.rounds,
    Wars: play.tally.wars,
    Time: clockText(play.elapsed),
    ...(play.bank && { Bank: play.bank.points }),
  });
  const records = play.records.map((record) =>
    element("li", "", element("b", "", "New record"), ` ${RECORDS[record]}`),
  );
  find(panel, ".war-broken").append(...records);
  const { origin } = play;
  find(panel, ".war-no-records").hidden =
    origin.kind === "fresh" || (origin.kind === "daily" && origin.firstTry);
  const daily = origin.kind === "daily";
  if (daily) {
    const score = find(panel, ".war-daily-score");
    score.hidden = false;
    score.textContent = `Daily score: ${count(play.bank?.points ?? 0, "point")}`;
    find(panel, ".war-to-menu").textContent = "Done";
  }
  onClick(panel, ".war-again", () => deal({ kind: daily ? "playDaily" : "playAgain" }));
  onClick(panel, ".war-to-menu", () => navigate(daily ? "" : "war"));
  guardUntilStill(panel);
  return panel;
}
