// The cards of one round: out of the piles, into their rows, and away to the winner.
import type { Side } from "../../bindings/war/Side";
import type { Sides } from "../../bindings/war/Sides";
import { find } from "../../shared/dom";
import { playSound } from "../../shared/sound/audio";
import { SIDES, showCount } from "../board";
import { SWEEP } from "../sounds";
import { type Field, type Flier, move, newFlier, type Pose, pilePose, poseOf } from "./flight";

export interface Battle extends Field {
  /** The counts on show, which follow the cards as they leave and land. */
  counts: Sides<number>;
  /** What each side has played, in order. */
  rows: Sides<Flier[]>;
  /** How many times faster than usual the show runs, for sounds that must last as long. */
  speed(): number;
}

/** On a narrow table, cards shrink for a war so that both rows fit. */
function warScale({ table, cardWidth }: Battle): { scale: number; half: number } {
  const half = find(table, ".war-field").offsetWidth / 2;
  return { scale: Math.min(1, (half * 0.56) / cardWidth), half };
}

/** A side's newest card lies nearest the middle, and the earlier ones overlap outwards from it. */
function rowPose(battle: Battle, side: Side, place: number, length: number): Pose {
  const slot = poseOf(battle, find(battle.table, `.war-slot[data-side="${side}"]`));
  if (length === 1) return slot;
  const { scale, half } = warScale(battle);
  const [nearest, width] = [Math.abs(slot.x) * scale, battle.cardWidth * scale];
  const step = Math.min(width * 0.3, (half - nearest - width * 0.55) / (length - 1));
  return { x: Math.sign(slot.x) * (nearest + step * (length - 1 - place)), y: slot.y, scale };
}

/** Slides each row outwards, until it has room for `more` cards. */
export function makeRoom(battle: Battle, more: number, duration: number): void {
  for (const side of SIDES) {
    const row = battle.rows[side];
    for (const [place, flier] of row.entries()) {
      void move(battle, flier, rowPose(battle, side, place, row.length + more), { duration });
    }
  }
}

/** Plays a side's top card face down, leaving room for the cards `toCome` after it. */
export function lay(battle: Battle, side: Side, toCome: number, duration: number): Flier {
  const row = battle.rows[side];
  const flier = newFlier(battle, pilePose(battle, side));
  void move(battle, flier, rowPose(battle, side, row.length, row.length + 1 + toCome), {
    duration,
  });
  row.push(flier);
  showCount(battle.table, side, --battle.counts[side]);
  return flier;
}

/** From left to right, as they lie. */
export function allCards({ rows }: Battle): Flier[] {
  return [...rows.computer, ...[...rows.player].reverse()];
}

export async function fanOut(battle: Battle): Promise<void> {
  const cards = allCards(battle);
  const { scale, half } = warScale(battle);
  const width = battle.cardWidth * scale;
  const radius = width * 3.2;
  const reach = Math.asin(Math.min(0.48, (half - width * 0.7) / radius));
  playSound(SWEEP);
  for (const [place, flier] of cards.entries()) {
    const angle = reach * ((2 * place) / (cards.length - 1) - 1);
    const [x, y] = [Math.sin(angle) * radius, (0.955 - Math.cos(angle)) * radius];
    flier.element.style.zIndex = `${place}`;
    const pose = { x, y, scale: scale * 0.88, turn: (angle * 180) / Math.PI };
    void move(battle, flier, pose, { duration: 420 });
  }
  await battle.stage.wait(1000);
}

/** Sends cards to a pile one after another, all within `spread`, and counts each as it lands. */
export async function sweep(battle: Battle, cards: Flier[], side: Side, spread: number) {
  const pile = pilePose(battle, side);
  const flights = cards.map(async (flier, place) => {
    const delay = (spread * place) / Math.max(1, cards.length - 1);
    await move(battle, flier, pile, { duration: 240, delay, easing: "ease-in-out" });
    flier.element.remove();
    showCount(battle.table, side, ++battle.counts[side]);
  });
  await Promise.all(flights);
}
