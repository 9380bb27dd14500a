import type { Card } from "../../bindings/war/Card";
import type { Deck } from "../../bindings/war/Deck";
import type { Suit } from "../../bindings/war/Suit";
import { element, find } from "../../shared/dom";
import { cardName, SUIT_SIGNS } from "../words";
import { faceMarks } from "./face";
import { CARD, marksAsCanvas, marksAsSvg } from "./marks";
import { SUITS } from "./shapes";

export const RANKS = Array.from({ length: 13 }, (_, place) => place + 2);
/** SVG is drawn again in every frame, which for a figure's hundreds of marks costs frames. */
const MOST_MARKS_IN_MOTION = 50;
const CARD_THICKNESS_PERCENT = 0.28;

export function cardBack(): HTMLElement {
  return element("div", "war-back");
}

/** Give the `width` of a card that will move, or that others will move over. */
export function cardFace(card: Card, deck: Deck, width?: number): HTMLElement {
  const marks = faceMarks(card, deck);
  const isPainted = width && marks.length > MOST_MARKS_IN_MOTION;
  const picture = isPainted
    ? marksAsCanvas(marks, width)
    : marksAsSvg(marks, CARD.width, CARD.height);
  const face = element("div", "war-face", picture);
  face.setAttribute("role", "img");
  face.setAttribute("aria-label", cardName(card));
  return face;
}

/** A suit within a line of text. It is drawn, because a font might show it as a colour emoji. */
export function suitSign(suit: Suit): HTMLElement {
  const drawn = marksAsSvg([{ shape: { path: SUITS[suit] }, fill: "currentColor" }], 100, 104);
  const spoken = element("span", "visually-hidden", SUIT_SIGNS[suit]);
  return element("span", `war-suit ${suit}`, drawn, spoken);
}

/** Raises a `.war-pile`'s top card by the thickness of this many. */
export function stack(pile: HTMLElement, cards: number): void {
  find(pile, ".war-back").style.translate = `0 ${-cards * CARD_THICKNESS_PERCENT}%`;
  pile.classList.toggle("empty", cards === 0);
}
