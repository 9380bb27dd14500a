// When the next round is drawn: by the player, by Speed War's beat or by the timer. It holds the
// pause, and every action that draws, pauses or changes the game is sent from here. It has no DOM.

import type { DuelView } from "../bindings/war/DuelView";
import type { Side } from "../bindings/war/Side";
import type { Action } from "./types";

export type Phase = "ready" | "deal" | "round";
/** How the player asked for whatever comes next. A repeat is a held key's, or part of a drum roll. */
export type Prompt = "key" | "repeat" | "tap" | "button";
export type Countdown = "beat" | "timer";
type Tempo = Pick<DuelView, "outcome" | "drawEvery" | "timeToDraw" | "awaits" | "rivalry">;

/** What the pace drives. */
export interface Paced {
  /** The engine's play, which is ahead of the table during a round. */
  play(): Tempo | null;
  act(action: Action): Promise<unknown>;
  /** Ends the deal or the round on show, which must call `showEnded` before it returns. */
  skipShow(): void;
  /** Calls `done` when it runs out, which it does not while frozen. Returns how to cancel it. */
  countDown(kind: Countdown, millis: number, done: () => void): () => void;
  /** Draws the engine's play. */
  drawAtRest(): void;
  /** The phase, the pause or the freeze may have changed. */
  changed(): void;
  /** The player has paused or resumed. */
  toggled(paused: boolean): void;
}

export function playsItself(play: Tempo): boolean {
  return play.drawEvery !== null || play.timeToDraw !== null;
}

export class Pace {
  readonly #paced: Paced;
  #phase: Phase = "ready";
  #paused = false;
  #covered = false;
  #showing = false;
  #resultShown = false;
  /** How many actions that will change the cards are sent and not yet answered. */
  #unanswered = 0;
  /** Which of two players have pressed their pile, and wait for the other. */
  readonly #pressed = new Set<Side>();
  #cancelCountdown: (() => void) | undefined;

  constructor(paced: Paced) {
    this.#paced = paced;
  }

  get phase(): Phase {
    return this.#phase;
  }

  /** By the player, or for them. Only a game that plays itself stays paused. */
  get paused(): boolean {
    return this.#paused;
  }

  /** Whether shows and countdowns stand still: in a pause, and under a dialog. */
  get frozen(): boolean {
    return this.#paused || this.#covered;
  }

  /** Whether one player's press anywhere draws. */
  get playedByHand(): boolean {
    const play = this.#paced.play();
    return play?.drawEvery === null && !play.rivalry && play.awaits !== "card";
  }

  hasPressed(side: Side): boolean {
    return this.#pressed.has(side);
  }

  /** Puts another game on the table. One that plays itself waits, unless it is newly dealt. */
  async changeGame(action: Action): Promise<void> {
    this.#paused = true;
    await this.#send(action);
    this.#tellEngine();
  }

  /** Does whatever comes next: resumes, skips the deal, draws or pauses. */
  proceed(by: Prompt): void {
    const byHand = this.playedByHand;
    // A repeat never starts a round, but it may lay the cards of a war.
    const isMeant = by !== "repeat" || this.#paced.play()?.awaits === "lay";
    if (this.#paused && by !== "repeat") {
      this.togglePause();
      if (byHand) this.#draw();
    } else if (this.#phase === "deal" && by !== "button") this.#paced.skipShow();
    else if (byHand && !this.#paused && isMeant) this.#draw();
    else if (by === "key" && this.#paced.play()?.drawEvery) this.togglePause();
  }

  /** One of two players presses their pile. The cards turn when both have. */
  pressPile(side: Side): void {
    const play = this.#drawable;
    if (this.#phase === "deal") this.#paced.skipShow();
    if (!play || play.awaits === "answer") return;
    this.#pressed.add(side);
    if (this.#pressed.size === 2) this.#draw();
    else this.#paced.changed();
  }

  /** Sends an answer, or a card of Tactics, unless cards are still moving. */
  move(action: Action): void {
    if (!this.#drawable) return;
    void this.#send(action);
    this.#enter("round");
  }

  pause(): void {
    this.#paused = true;
    this.#tellEngine();
  }

  togglePause(): void {
    this.#paused = !this.#paused;
    this.#tellEngine();
    this.#paced.toggled(this.#paused);
  }

  cover(covered: boolean): void {
    this.#covered = covered;
    this.#tellEngine();
  }

  showBegan(phase: "deal" | "round"): void {
    this.#showing = true;
    if (phase === "deal") this.#paused = false;
    this.#enter(phase);
  }

  showEnded(): void {
    this.#showing = false;
    this.#paced.drawAtRest();
    this.#enter("ready");
    this.#goOn();
  }

  /** Whether the table shows the end of the game, which cannot be paused. */
  showResult(shown: boolean): void {
    this.#resultShown = shown;
    if (shown) this.#paused = false;
  }

  /** The play, if a round could be drawn in it now. */
  get #drawable(): Tempo | undefined {
    const play = this.#paced.play();
    return play && !play.outcome && !this.#unanswered && !this.#showing ? play : undefined;
  }

  #enter(phase: Phase): void {
    this.#phase = phase;
    this.#paced.changed();
  }

  #goOn(): void {
    const play = this.#drawable;
    if (!play || this.#cancelCountdown) return;
    if (play.drawEvery !== null && !this.frozen) this.#draw();
    if (play.timeToDraw !== null) this.#countDown("timer", play.timeToDraw, () => this.#draw());
  }

  #draw(): void {
    const play = this.#drawable;
    if (!play || play.awaits === "answer") return;
    this.move({ kind: "draw" });
    if (play.drawEvery !== null) this.#countDown("beat", play.drawEvery, () => this.#goOn());
  }

  #countDown(kind: Countdown, millis: number, then: () => void): void {
    this.#cancelCountdown = this.#paced.countDown(kind, millis, () => {
      this.#cancelCountdown = undefined;
      then();
    });
  }

  async #send(action: Action): Promise<void> {
    this.#unanswered++;
    this.#pressed.clear();
    this.#paced.skipShow();
    this.#cancelCountdown?.();
    this.#cancelCountdown = undefined;
    await this.#paced.act(action);
    this.#unanswered--;
    if (!this.#showing) this.showEnded();
  }

  #tellEngine(): void {
    const play = this.#paced.play();
    if (!play) return;
    this.#paused &&= playsItself(play) && !this.#resultShown;
    void this.#paced.act({ kind: this.frozen ? "pause" : "resume" });
    this.#paced.changed();
    this.#goOn();
  }
}
