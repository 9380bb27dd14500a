import type { Sides } from "../../bindings/war/Sides";
import { reducedMotion } from "../../shared/backend/settings";
import { element } from "../../shared/dom";
import { say } from "../../shared/i18n/messages";
import { playSound } from "../../shared/sound/audio";
import type { Stage } from "../../shared/timeline";
import { announce } from "../../shared/widgets/announcer";
import { SIDES, showCount } from "../board";
import { cardBack, stack } from "../cards/card";
import { CARD_DEALT, riffle } from "../sounds";
import { type Field, frame, GLIDE, newFlier, openField, pilePose } from "./flight";

const RIFFLES = 3;
const RIFFLED_CARDS = 8;
const CUT_MILLIS = 200;
const RIFFLE_MILLIS = 380;
const DEAL_EVERY_MILLIS = 50;
const FLIGHT_MILLIS = 240;
/** The deck is smaller than a card in play, so that there is room to cut it. */
const DECK_SCALE = 0.8;

export async function performDeal(stage: Stage, table: HTMLElement, counts: Sides<number>) {
  announce(say("war-dealt", { cards: counts.player }));
  if (reducedMotion()) return;
  const field = openField(stage, table);
  for (const side of SIDES) showCount(table, side, 0);
  await shuffle(field);
  await deal(field, counts.player + counts.computer);
}

async function shuffle(field: Field): Promise<void> {
  const { stage, cardWidth } = field;
  const duration = CUT_MILLIS + RIFFLE_MILLIS;
  const cut = CUT_MILLIS / duration;
  for (let place = 0; place < RIFFLED_CARDS; place++) {
    const hand = place % 2 ? 1 : -1;
    const squared = { x: 0, y: -place * cardWidth * 0.009, scale: DECK_SCALE };
    const apart = { ...squared, x: hand * cardWidth * 0.56, turn: hand * (7 + place * 1.3) };
    const falls = cut + ((1 - cut) * 0.62 * place) / RIFFLED_CARDS;
    const path = [
      { ...frame(squared), easing: GLIDE },
      { ...frame(apart), offset: cut },
      { ...frame(apart), offset: falls, easing: "ease-out" },
      { ...frame(squared), offset: falls + (1 - cut) * 0.36 },
      frame(squared),
    ];
    void stage.animate(newFlier(field, squared).element, path, { duration, iterations: RIFFLES });
  }
  const sounds = Array.from({ length: RIFFLES }, async (_, turn) => {
    await stage.wait(turn * duration + CUT_MILLIS);
    playSound(riffle(RIFFLE_MILLIS * 0.85));
  });
  await Promise.all([...sounds, stage.wait(RIFFLES * duration)]);
}

async function deal(field: Field, cards: number): Promise<void> {
  const { stage, table, layer } = field;
  const deck = element("div", "war-pile war-deck", cardBack());
  deck.style.scale = `${DECK_SCALE}`;
  stack(deck, cards);
  layer.replaceChildren(deck);
  const piles = { player: pilePose(field, "player"), computer: pilePose(field, "computer") };

  const flights = Array.from({ length: cards }, async (_, dealt) => {
    await stage.wait(dealt * DEAL_EVERY_MILLIS);
    const side = dealt % 2 ? "computer" : "player";
    stack(deck, cards - dealt - 1);
    if (side === "player") playSound(CARD_DEALT);
    const top = { x: 0, y: (dealt - cards) * field.cardWidth * 0.003, scale: DECK_SCALE };
    const card = newFlier(field, top).element;
    const path = [frame(top), frame({ ...piles[side], turn: dealt % 2 ? -180 : 180 })];
    await stage.animate(card, path, { duration: FLIGHT_MILLIS, easing: "ease-out" });
    card.remove();
    showCount(table, side, Math.floor(dealt / 2) + 1);
  });
  await Promise.all(flights);
}
