// The cards of one round: out of the piles, into their rows, and away to the winner.
import type { DuelView } from "../../bindings/war/DuelView";
import type { Side } from "../../bindings/war/Side";
import type { Sides } from "../../bindings/war/Sides";
import { find } from "../../shared/dom";
import { playSound } from "../../shared/sound/audio";
import { SIDES, showCount } from "../board";
import { SWEEP } from "../sounds";
import {
  type Field,
  type Flier,
  type Layout,
  move,
  newFlier,
  type Pose,
  pilePose,
  poseOf,
} from "./flight";

export interface Battle extends Field {
  /** The counts on show, which follow the cards as they leave and land. */
  counts: Sides<number>;
  /** What each side has played, in order. */
  rows: Sides<Flier[]>;
  /** How many times faster than usual the show runs, for sounds that must last as long. */
  speed(): number;
}

export function slot(table: HTMLElement, side: Side): HTMLElement {
  return find(table, `.war-place[data-side="${side}"] .war-slot`);
}

/** Lays out the cards that wait in the battle zone, with room for those that will decide them. */
export function restingRows(layout: Layout, { rows, atStake }: DuelView): Sides<Flier[]> {
  const row = (side: Side): Flier[] =>
    rows[side].map((card, at) => newFlier(layout, rowPose(layout, side, at, atStake / 2), card));
  return { computer: row("computer"), player: row("player") };
}

/** On a narrow table, cards shrink for a war so that both rows fit. */
function warScale({ table, cardWidth }: Layout): { scale: number; half: number } {
  const half = find(table, ".war-field").offsetWidth / 2;
  return { scale: Math.min(1, (half * 0.56) / cardWidth), half };
}

/** A side's newest card lies nearest the middle, and the earlier ones overlap outwards from it. */
export function rowPose(layout: Layout, side: Side, place: number, length: number): Pose {
  const home = poseOf(layout, slot(layout.table, side));
  if (length === 1) return home;
  const { scale, half } = warScale(layout);
  const [nearest, width] = [Math.abs(home.x) * scale, layout.cardWidth * scale];
  const step = Math.min(width * 0.3, (half - nearest - width * 0.55) / (length - 1));
  return { x: Math.sign(home.x) * (nearest + step * (length - 1 - place)), y: home.y, scale };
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
