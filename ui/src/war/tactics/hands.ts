// Tactics at rest: the hands, the stocks, the ranks still out, and the line that teaches.
import type { Card } from "../../bindings/war/Card";
import type { Deck } from "../../bindings/war/Deck";
import type { DuelView } from "../../bindings/war/DuelView";
import type { Side } from "../../bindings/war/Side";
import type { TacticsView } from "../../bindings/war/TacticsView";
import { element, find, findAll, setText } from "../../shared/dom";
import { say } from "../../shared/i18n/messages";
import { SIDES, seat } from "../board";
import { cardBack, cardFace, RANKS, stack } from "../cards/card";
import { rankSign } from "../words";

const SUITS_OF_A_RANK = 4;

export function stock(table: HTMLElement, side: Side): HTMLElement {
  return find(seat(table, side), ".war-stock");
}

export function showStock(table: HTMLElement, side: Side, cards: number): void {
  stack(stock(table, side), cards);
  setText(find(stock(table, side), "span"), `${cards}`);
  stock(table, side).setAttribute("aria-label", say("war-stock", { cards }));
}

/** The three places of a hand. The player's are buttons. */
export function places(table: HTMLElement, side: Side): HTMLElement[] {
  return findAll(seat(table, side), ".war-hand > *");
}

/** Puts a card in a place of the hand, face down if it is `null`, or empties the place. */
export function hold(place: HTMLElement, deck: Deck, card?: Card | null): void {
  place.classList.toggle("empty", card === undefined);
  const nothing = element("span", "visually-hidden", say("war-no-card"));
  place.replaceChildren(card ? cardFace(card, deck) : card === null ? cardBack() : nothing);
}

export function drawTactics(table: HTMLElement, play: DuelView, deck: Deck): void {
  const { tactics } = play;
  if (!tactics) return;
  for (const side of SIDES) showStock(table, side, tactics.stock);
  for (const [at, place] of places(table, "player").entries()) {
    hold(place, deck, tactics.hand[at] ?? undefined);
  }
  for (const [at, place] of places(table, "computer").entries()) {
    hold(place, deck, tactics.theirHand[at] ? null : undefined);
  }
  const coach = find(table, ".war-coach");
  coach.classList.toggle("lesson", tactics.lesson !== null);
  setText(coach, turnText(play));
  drawStillOut(table, tactics);
}

export function turnText({ tactics, rows }: DuelView): string {
  const lesson = tactics?.lesson;
  const turn = rows.computer.length > rows.player.length ? "reply" : "lead";
  return lesson ? say("war-lesson", { lesson }) : say("war-your-turn", { turn });
}

function drawStillOut(table: HTMLElement, { stillOut }: TacticsView): void {
  const columns = RANKS.map((rank) => {
    const cards = stillOut.filter((it) => it === rank).length;
    const pips = Array.from({ length: SUITS_OF_A_RANK }, (_, pip) =>
      element("i", pip < cards ? "out" : ""),
    );
    const seen = element("span", "", element("b", "", rankSign(rank)), ...pips);
    seen.setAttribute("aria-hidden", "true");
    const spoken = element("span", "visually-hidden", say("war-rank-out", { rank, cards }));
    return element("li", cards ? "" : "gone", seen, spoken);
  });
  find(table, ".war-still-out ol").replaceChildren(...columns);
}
