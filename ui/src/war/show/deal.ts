import type { DuelView } from "../../bindings/war/DuelView";
import type { Side } from "../../bindings/war/Side";
import type { Sides } from "../../bindings/war/Sides";
import { reducedMotion } from "../../shared/backend/settings";
import { element } from "../../shared/dom";
import { say } from "../../shared/i18n/messages";
import { playSound } from "../../shared/sound/audio";
import { announce } from "../../shared/widgets/announcer";
import { SIDES, showCount } from "../board";
import { cardBack, stack } from "../cards/card";
import { CARD_DEALT, riffle } from "../sounds";
import { hold, places, showStock, stock } from "../tactics/hands";
import { scoreOf } from "../words";
import { type Field, frame, GLIDE, newFlier, type Pose, pilePose, poseOf } from "./flight";

const RIFFLES = 3;
const RIFFLED_CARDS = 8;
const CUT_MILLIS = 200;
const RIFFLE_MILLIS = 380;
const DEAL_EVERY_MILLIS = 50;
const FLIGHT_MILLIS = 240;
/** The deck is smaller than a card in play, so that there is room to cut it. */
const DECK_SCALE = 0.8;

const HALVES = { player: 26, computer: 26 };

export async function performDeal(field: Field, { counts, tactics, rivalry }: DuelView) {
  const { table, deck } = field;
  const dealt = tactics ? HALVES : counts;
  announce(
    rivalry
      ? say("war-dealt-two", scoreOf(rivalry, dealt))
      : say("war-dealt", { cards: dealt.player }),
  );
  const count = tactics ? showStock : showCount;
  for (const side of SIDES) {
    for (const place of places(table, side)) hold(place, deck);
    count(table, side, reducedMotion() ? dealt[side] : 0);
  }
  if (reducedMotion()) return;
  await shuffle(field);
  const pile = (side: Side) =>
    tactics ? poseOf(field, stock(table, side)) : pilePose(field, side);
  await deal(field, dealt, pile, count);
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

/** To each side in turn, and then the rest to the one with a head start. */
async function deal(
  field: Field,
  counts: Sides<number>,
  pile: (side: Side) => Pose,
  count: typeof showCount,
): Promise<void> {
  const cards = counts.player + counts.computer;
  const inTurn = 2 * Math.min(counts.player, counts.computer);
  const ahead = counts.player > counts.computer ? "player" : "computer";
  const landed = { player: 0, computer: 0 };
  const { stage, table, layer } = field;
  const deck = element("div", "war-pile war-deck", cardBack());
  deck.style.scale = `${DECK_SCALE}`;
  stack(deck, cards);
  layer.replaceChildren(deck);
  const piles = { player: pile("player"), computer: pile("computer") };

  const flights = Array.from({ length: cards }, async (_, dealt) => {
    await stage.wait(dealt * DEAL_EVERY_MILLIS);
    const side = dealt >= inTurn ? ahead : dealt % 2 ? "computer" : "player";
    stack(deck, cards - dealt - 1);
    if (dealt % 2 === 0) playSound(CARD_DEALT);
    const top = { x: 0, y: (dealt - cards) * field.cardWidth * 0.003, scale: DECK_SCALE };
    const card = newFlier(field, top).element;
    const path = [frame(top), frame({ ...piles[side], turn: dealt % 2 ? -180 : 180 })];
    await stage.animate(card, path, { duration: FLIGHT_MILLIS, easing: "ease-out" });
    card.remove();
    count(table, side, ++landed[side]);
  });
  await Promise.all(flights);
  deck.remove();
}
