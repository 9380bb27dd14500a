// Performs the events of one round. The engine has already settled it.

import type { Card } from "../../bindings/war/Card";
import type { Deck } from "../../bindings/war/Deck";
import type { DuelView } from "../../bindings/war/DuelView";
import type { Rivalry } from "../../bindings/war/Rivalry";
import type { Side } from "../../bindings/war/Side";
import type { Sides } from "../../bindings/war/Sides";
import { reducedMotion } from "../../shared/backend/settings";
import { say } from "../../shared/i18n/messages";
import { onAbort } from "../../shared/lifetime";
import { playSound } from "../../shared/sound/audio";
import type { Stage } from "../../shared/timeline";
import { announce } from "../../shared/widgets/announcer";
import { showBalance, showPayout } from "../bets";
import { roundOnShow, SIDES, showRound, showVerdict } from "../board";
import { FLIP, GAME_LOST, GAME_WON, ROUND_LOST, ROUND_WON, SWEEP } from "../sounds";
import { pickUp, playCard, refill } from "../tactics/trick";
import type { Event } from "../types";
import { putQuestionAway } from "../who-wins";
import { nameOf, shortage, spokenRound } from "../words";
import { showPair } from "../zone";
import { allCards, type Battle, fanOut, lay, makeRoom, restingRows, sweep } from "./battle";
import { cascade } from "./cascade";
import { performDeal } from "./deal";
import { banner, flash, glow, proclaim } from "./effects";
import { flip, openField } from "./flight";
import { declareWar, layFaceDown, raiseStakes, turnSlowly } from "./war";

// With the sweep, an ordinary round comes to 1.2 s, which leaves Speed War room to keep its beat.
const FLY_MILLIS = 170;
const FLIP_MILLIS = 270;
const VERDICT_MILLIS = 480;
const WAR_VERDICT_MILLIS = 900;
/** The cascade is about to hide the bank. */
const LAST_PAYOUT_MILLIS = 700;
/** Speed War plays faster than a screen reader speaks. */
const SPEAK_EVERY_ROUNDS = 10;

/** Whoever wins a game for two, somebody at the table is glad. */
const isGoodNews = (winner: Side, rivalry: Rivalry | null): boolean =>
  !!rivalry || winner === "player";

function verdict(winner: Side, rivalry: Rivalry | null): [text: string, tone: string] {
  if (rivalry) return [say("war-round-won-by", { name: nameOf(winner, rivalry) }), winner];
  return winner === "player" ? [say("war-round-won"), "won"] : [say("war-round-lost"), "lost"];
}

export interface Performance {
  events: Event[];
  before: DuelView;
  after: DuelView;
  deck: Deck;
  speed(): number;
  /** Called when the result of the game may be shown. */
  onEnd(): void;
}

export async function performRound(stage: Stage, table: HTMLElement, round: Performance) {
  const { events, before, after, deck, speed } = round;
  const { rivalry } = after;
  const field = openField(stage, table, deck);
  const isDeal = events[0]?.kind === "dealt";
  const rows = isDeal ? { player: [], computer: [] } : restingRows(field, before);
  const battle: Battle = { ...field, counts: { ...before.counts }, rows, speed };
  showRound(table, after, after.tactics ? roundOnShow(before) : roundOnShow(after));
  showPair(field);
  putQuestionAway(table);
  if (before.awaits !== "lay") showVerdict(table, "");
  showPayout(table, 0);
  // A show that is cut short still says who won the round.
  const winner = events.find((event) => event.kind === "taken")?.winner;
  onAbort(stage.signal, () => {
    if (winner && !after.outcome) showVerdict(table, ...verdict(winner, rivalry));
  });
  const [latest] = after.recent;

  for (const event of events) {
    const atWar = table.matches(".at-war");
    switch (event.kind) {
      case "dealt":
        await performDeal(battle, after);
        await pickUp(battle, after);
        break;
      case "turned":
        await (atWar ? turnSlowly : turn)(battle, event.cards);
        break;
      case "played":
        await playCard(battle, event.side, event.card, event.place);
        break;
      case "refilled":
        await refill(battle, event.card, after.tactics?.stock ?? 0);
        break;
      case "tied":
        if (after.tactics && latest) announce(spokenRound(latest, after));
        await declareWar(battle, event.depth);
        break;
      case "staked":
        await raiseStakes(battle, event.each, event.atStake);
        break;
      case "laid":
        await layFaceDown(battle, after.atStake / 2 - after.rows.player.length);
        break;
      case "ranShort":
        await runShort(battle, event.left, rivalry);
        break;
      case "taken":
        if (!latest) break;
        if (after.drawEvery === null || atWar || after.tally.rounds % SPEAK_EVERY_ROUNDS === 0) {
          announce(spokenRound(latest, after));
        }
        await take(battle, event.winner, latest.shown, rivalry);
        break;
      case "returned":
        await Promise.all(SIDES.map((side) => sweep(battle, battle.rows[side], side, 300)));
        break;
      case "betSettled":
        showBalance(table, event.bank);
        showPayout(table, event.change);
        if (after.outcome && event.change !== 0) await stage.wait(LAST_PAYOUT_MILLIS);
        break;
      case "tiebreak":
        announce(say("war-level-spoken"));
        proclaim(battle, say("war-level"), "stakes");
        await banner(battle, say("war-tiebreak"), "long", 1400);
        break;
      case "ended":
        await celebrate(battle, after, event.winningPile, round.onEnd);
        break;
    }
  }
}

async function turn(battle: Battle, cards: Sides<Card>): Promise<void> {
  const laid = SIDES.map((side) => ({ side, flier: lay(battle, side, 0, FLY_MILLIS + 60) }));
  await battle.stage.wait(FLY_MILLIS);
  playSound(FLIP);
  for (const { side, flier } of laid) flip(battle, flier, cards[side], FLIP_MILLIS);
  await battle.stage.wait(FLIP_MILLIS);
}

/** The side with fewer cards lays down what it has, and everyone can see that it is not enough. */
async function runShort(
  battle: Battle,
  left: Sides<number>,
  rivalry: Rivalry | null,
): Promise<void> {
  proclaim(battle, say("war-short", shortage(left, rivalry)), "stakes");
  const loser = left.player < left.computer ? "player" : "computer";
  const lastCards = left.player === left.computer ? 0 : left[loser];
  makeRoom(battle, lastCards, 300);
  for (let toCome = lastCards - 1; toCome >= 0; toCome--) {
    lay(battle, loser, toCome, 220);
    await battle.stage.wait(300);
  }
  await battle.stage.wait(1200);
}

async function take(battle: Battle, winner: Side, pair: Sides<Card>, rivalry: Rivalry | null) {
  const [atWar, won] = [battle.table.matches(".at-war"), isGoodNews(winner, rivalry)];
  const pause = atWar ? WAR_VERDICT_MILLIS : VERDICT_MILLIS;
  proclaim(battle, ...verdict(winner, rivalry));
  playSound(won ? ROUND_WON : ROUND_LOST);
  flash(battle, won);
  const best = battle.rows[winner].at(-1);
  if (best) glow(battle, best, pause + 120);
  await battle.stage.wait(pause);
  if (atWar && won) await fanOut(battle);
  if (atWar) playSound(SWEEP);
  battle.table.classList.remove("at-war");
  showPair(battle, pair);
  await sweep(battle, allCards(battle), winner, atWar ? 420 : 30);
  battle.rows = { player: [], computer: [] };
}

async function celebrate(battle: Battle, play: DuelView, pile: Card[], onEnd: () => void) {
  const winner = play.outcome?.winner;
  if (!winner) return;
  playSound(isGoodNews(winner, play.rivalry) ? GAME_WON : GAME_LOST);
  showVerdict(battle.table, "");
  if (!reducedMotion()) await cascade(battle, winner, pile, onEnd);
}
