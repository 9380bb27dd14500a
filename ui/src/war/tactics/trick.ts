// Cards leaving and joining the hands of Tactics.
import type { Card } from "../../bindings/war/Card";
import type { DuelView } from "../../bindings/war/DuelView";
import type { Side } from "../../bindings/war/Side";
import { playSound } from "../../shared/sound/audio";
import { SIDES, showVerdict } from "../board";
import { type Battle, rowPose } from "../show/battle";
import { flip, move, newFlier, poseOf } from "../show/flight";
import { CARD_DEALT, FLIP } from "../sounds";
import { showPair } from "../zone";
import { hold, places, showStock, stock } from "./hands";

const FLY_MILLIS = 230;
const FLIP_MILLIS = 270;
const DRAW_MILLIS = 190;

const isEmpty = (place: HTMLElement): boolean => place.classList.contains("empty");

/** `at` is the place in the hand that the card comes from. */
export async function playCard(battle: Battle, side: Side, card: Card, at: number): Promise<void> {
  const { table, deck, rows } = battle;
  const place = places(table, side)[at];
  if (!place) return;
  const leads = rows.player.length === rows.computer.length;
  if (leads && rows[side].length === 0) {
    showPair(battle);
    showVerdict(table, "");
  }
  const flier = newFlier(battle, poseOf(battle, place), side === "player" ? card : null);
  hold(place, deck);
  const to = rowPose(battle, side, rows[side].length, rows[side].length + 1);
  rows[side].push(flier);
  playSound(CARD_DEALT);
  await move(battle, flier, to, { duration: FLY_MILLIS });
  if (side === "player") return;
  playSound(FLIP);
  flip(battle, flier, card, FLIP_MILLIS);
  await battle.stage.wait(FLIP_MILLIS);
}

/** Each side draws into its first empty place. */
export async function refill(battle: Battle, card: Card, left: number): Promise<void> {
  const { table, deck } = battle;
  playSound(CARD_DEALT);
  const draws = SIDES.map(async (side) => {
    const place = places(table, side).find(isEmpty);
    if (!place) return;
    const flier = newFlier(battle, poseOf(battle, stock(table, side)));
    showStock(table, side, left);
    await move(battle, flier, poseOf(battle, place), { duration: DRAW_MILLIS });
    flier.element.remove();
    hold(place, deck, side === "player" ? card : null);
  });
  await Promise.all(draws);
}

/** After the deal, both sides take up their first three cards. */
export async function pickUp(battle: Battle, { tactics }: DuelView): Promise<void> {
  if (!tactics) return;
  for (const [drawn, card] of tactics.hand.entries()) {
    if (card) await refill(battle, card, tactics.stock + tactics.hand.length - 1 - drawn);
  }
}
