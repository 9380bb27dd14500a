// A war, from the tie to the slow turn of the fourth cards.

import type { Card } from "../../bindings/war/Card";
import type { Sides } from "../../bindings/war/Sides";
import { find } from "../../shared/dom";
import { say } from "../../shared/i18n/messages";
import { playSound } from "../../shared/sound/audio";
import { announce } from "../../shared/widgets/announcer";
import { SIDES, showVerdict } from "../board";
import { CARD_LAID, drumroll, FLIP, WAR } from "../sounds";
import { warCry } from "../words";
import { type Battle, lay, makeRoom } from "./battle";
import { banner, proclaim } from "./effects";
import { flip } from "./flight";

const LAY_EVERY_MILLIS = 300;
const ROLL_CALL_MILLIS = 720;
const HUSH_MILLIS = 650;
const SLOW_FLIP_MILLIS = 950;
/** Under three a second at any speed, which is the limit for anything that flashes. */
const DRUM_PULSE_MILLIS = 360;

export async function declareWar(battle: Battle, depth: number): Promise<void> {
  const { stage, table } = battle;
  await stage.wait(380);
  table.classList.add("at-war");
  playSound(WAR);
  announce(warCry(depth));
  showVerdict(table, "");
  await banner(battle, warCry(depth), depth > 1 ? "grand" : "plain", depth > 1 ? 1500 : 1150);
}

export async function raiseStakes(battle: Battle, each: number, atStake: number): Promise<void> {
  const stakes = say("war-stakes", { cards: atStake });
  proclaim(battle, stakes, "stakes");
  announce(stakes);
  makeRoom(battle, atStake / 2 - battle.rows.player.length, LAY_EVERY_MILLIS);
  // With no cards to lay, the player is next.
  if (each === 0) {
    playSound(drumroll(ROLL_CALL_MILLIS, 0.1, 0.4));
    beatTheDrum(battle, ROLL_CALL_MILLIS);
    return battle.stage.wait(ROLL_CALL_MILLIS);
  }
  beatTheDrum(battle, (each + 1) * LAY_EVERY_MILLIS + HUSH_MILLIS + 2 * SLOW_FLIP_MILLIS);
  const layings = Array.from({ length: each }, async (_, laid) => {
    await battle.stage.wait(laid * LAY_EVERY_MILLIS);
    await layFaceDown(battle, each - laid);
  });
  await Promise.all([...layings, battle.stage.wait(each * LAY_EVERY_MILLIS)]);
}

export async function layFaceDown(battle: Battle, toCome: number): Promise<void> {
  for (const side of SIDES) lay(battle, side, toCome, 220);
  await battle.stage.wait(160);
  playSound(CARD_LAID);
  await battle.stage.wait(60);
}

function beatTheDrum({ stage, table, speed }: Battle, millis: number): void {
  const pulse = [{ borderColor: "#ffe9a6", borderWidth: "0.45rem", offset: 0.25 }];
  const duration = DRUM_PULSE_MILLIS * speed();
  const iterations = Math.round(millis / duration);
  void stage.animate(find(table, ".war-drum"), pulse, { duration, iterations });
}

/** The computer's card turns first, so the player knows what to hope for. */
export async function turnSlowly(battle: Battle, cards: Sides<Card>): Promise<void> {
  const roll = (millis: number, from: number, to: number): Promise<void> => {
    playSound(drumroll(millis / battle.speed(), from, to));
    return battle.stage.wait(millis);
  };
  const computer = lay(battle, "computer", 0, LAY_EVERY_MILLIS);
  const player = lay(battle, "player", 0, LAY_EVERY_MILLIS);
  await roll(LAY_EVERY_MILLIS + HUSH_MILLIS, 0.1, 0.3);
  flip(battle, computer, cards.computer, SLOW_FLIP_MILLIS);
  playSound(FLIP);
  await roll(SLOW_FLIP_MILLIS, 0.3, 0.55);
  flip(battle, player, cards.player, SLOW_FLIP_MILLIS);
  playSound(FLIP);
  await roll(SLOW_FLIP_MILLIS, 0.55, 0.95);
}
