import type { Card } from "../../bindings/war/Card";
import type { Suit } from "../../bindings/war/Suit";
import { element, find } from "../../shared/dom";
import { cardName, SUIT_SIGNS } from "../words";
import { faceMarks, isRed } from "./face";
import { CARD, marksAsSvg } from "./marks";
import { SUITS } from "./shapes";

const CARD_THICKNESS_PERCENT = 0.28;

export function cardBack(): HTMLElement {
  return element("div", "war-back");
}

export function cardFace(card: Card): HTMLElement {
  const face = element("div", "war-face", marksAsSvg(faceMarks(card), CARD.width, CARD.height));
  face.setAttribute("role", "img");
  face.setAttribute("aria-label", cardName(card));
  return face;
}

/** A suit within a line of text. It is drawn, because a font might show it as a colour emoji. */
export function suitSign(suit: Suit): HTMLElement {
  const drawn = marksAsSvg([{ shape: { path: SUITS[suit] }, fill: "currentColor" }], 100, 104);
  const spoken = element("span", "visually-hidden", SUIT_SIGNS[suit]);
  return element("span", isRed(suit) ? "war-suit red" : "war-suit", drawn, spoken);
}

/** Raises a `.war-pile`'s top card by the thickness of this many. */
export function stack(pile: HTMLElement, cards: number): void {
  find(pile, ".war-back").style.translate = `0 ${-cards * CARD_THICKNESS_PERCENT}%`;
  pile.classList.toggle("empty", cards === 0);
}
