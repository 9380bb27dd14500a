// The battle zone at rest: the cards that lie in it, or a quiet copy of the last pair.
import type { Card } from "../bindings/war/Card";
import type { Deck } from "../bindings/war/Deck";
import type { DuelView } from "../bindings/war/DuelView";
import type { Sides } from "../bindings/war/Sides";
import { element, find } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import { SIDES, showVerdict } from "./board";
import { cardFace } from "./cards/card";
import { restingRows, rowPose, slot } from "./show/battle";
import { type Flier, type Layout, measure, transformOf } from "./show/flight";
import { drawQuestion } from "./who-wins";

/** Fills the slots, or empties them. */
export function showPair({ table, deck, cardWidth }: Layout, pair?: Sides<Card>): void {
  for (const side of SIDES) {
    const beaten = pair && SIDES.some((other) => pair[other].rank > pair[side].rank);
    slot(table, side).classList.toggle("beaten", beaten === true);
    slot(table, side).replaceChildren(...(pair ? [cardFace(pair[side], deck, cardWidth)] : []));
  }
}

export function isAtWar({ rows, awaits, outcome }: DuelView): boolean {
  const both = Math.min(rows.player.length, rows.computer.length);
  return !outcome && both > (awaits === "answer" ? 1 : 0);
}

/** Outlines the places still to be played to, or a card of the pot would pass for a reply. */
function markGaps(layout: Layout, rows: Sides<Flier[]>, length: number): void {
  for (const side of SIDES.filter((side) => rows[side].length < length)) {
    const gap = layout.layer.appendChild(element("div", "war-gap"));
    gap.dataset.side = side;
    gap.style.transform = transformOf(rowPose(layout, side, length - 1, length));
  }
}

/** `mistaken` says that the last answer to "Who wins?" was wrong. */
export function drawZone(table: HTMLElement, play: DuelView, deck: Deck, mistaken: boolean): void {
  const layout = measure(table, deck);
  const rows = restingRows(layout, play);
  if (play.tactics && isAtWar(play)) markGaps(layout, rows, play.atStake / 2);
  const isBare = rows.player.length + rows.computer.length === 0;
  showPair(layout, isBare ? play.recent[0]?.shown : undefined);
  table.classList.toggle("at-war", isAtWar(play));
  drawQuestion(table, play, rows, mistaken);
  if (play.awaits === "answer") {
    showVerdict(table, mistaken ? say("war-try-again") : say("war-who-wins"), "stakes");
  } else if (isAtWar(play)) {
    showVerdict(table, say("war-stakes", { cards: play.atStake }), "stakes");
  } else if (!isBare) {
    showVerdict(table, "");
  }
}

/** The bar is the whole score, split where the lead stands. */
export function drawLead(table: HTMLElement, { player, computer }: Sides<number>): void {
  const share = player + computer ? player / (player + computer) : 0.5;
  find(table, ".war-lead-share").style.scale = `${share} 1`;
}
