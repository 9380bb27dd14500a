import type { DuelView } from "../bindings/war/DuelView";
import type { Session } from "../shared/backend/session";
import { find, setText } from "../shared/dom";
import { clockText } from "../shared/i18n/format";
import { type Stage, Timeline } from "../shared/timeline";
import { liveClock } from "../shared/widgets/clock";
import { BettingPanel, showPayout } from "./bets";
import { drawBoard, showVerdict } from "./board";
import { drawControls } from "./controls";
import { showEnding } from "./ending";
import { phone } from "./input";
import type { Countdown, Pace } from "./pace";
import { performDeal } from "./show/deal";
import { performRound } from "./show/round";
import { totalsOf } from "./statistics";
import type { Action, Event } from "./types";

const SHRINKING = [{ scale: "1 1" }, { scale: "0 1" }];

export interface DealerOptions {
  table: HTMLElement;
  session: Session<"war">;
  pace: Pace;
  changeGame(action: Action): unknown;
  signal: AbortSignal;
}

/** Shows on the table what the engine has done, and tells the pace when each show begins and ends. */
export class Dealer {
  readonly #options: DealerOptions;
  readonly #shows: Timeline;
  readonly #countdowns: Timeline;
  readonly #bets: BettingPanel;
  readonly #setClock: (elapsed: number, running: boolean) => void;
  /** The play as the table last showed it at rest. The engine's is ahead during a round. */
  #shown: DuelView | null = null;
  /** What the latest round's bet won or lost. */
  #payout = 0;

  constructor(options: DealerOptions) {
    const { table, session, pace, signal } = options;
    this.#options = options;
    this.#shows = new Timeline(signal);
    this.#countdowns = new Timeline(signal);
    this.#bets = new BettingPanel(table, {
      place: (bet) => session.act({ kind: "placeBet", bet }),
      isInRound: () => pace.phase === "round",
    });
    const clock = find(table, ".war-clock");
    this.#setClock = liveClock((time) => setText(clock, clockText(time)), signal);
  }

  get #play(): DuelView | null {
    const { session, signal } = this.#options;
    return signal.aborted ? null : session.view.play;
  }

  perform(events: Event[]): void {
    const [play, before] = [this.#play, this.#shown];
    const { table } = this.#options;
    if (!play) return;
    if (events.some(({ kind }) => kind === "dealt")) {
      this.#draw(play);
      this.#show("deal", (stage) => performDeal(stage, table, play.counts));
    } else if (events.length > 0 && before) {
      this.#payout = events.find((event) => event.kind === "betSettled")?.change ?? 0;
      this.#bets.forgetLateBet();
      const speed = (): number => this.#play?.speed ?? 1;
      // On a phone the result would hide the rest of the cascade, so there it waits.
      const onEnd = (): unknown => phone.matches || this.#draw(play);
      const round = { events, before, after: play, speed, onEnd };
      this.#show("round", (stage) => performRound(stage, table, round));
    } else if (!this.#shows.playing) {
      this.#draw(play);
    }
    this.#runClock(play);
    this.drawPace();
  }

  skip(): void {
    this.#shows.skip();
  }

  countDown(kind: Countdown, duration: number, done: () => void): () => void {
    const bar = find(this.#options.table, ".war-timer div");
    let ranOut = false;
    const script = async (stage: Stage): Promise<void> => {
      if (kind === "beat") await stage.wait(duration);
      else await stage.animate(bar, SHRINKING, { duration, gentle: true });
      ranOut = true;
    };
    void this.#countdowns.play(script, () => ranOut && done());
    return () => {
      ranOut = false;
      this.#countdowns.skip();
    };
  }

  drawAtRest(): void {
    if (this.#play) this.#draw(this.#play);
  }

  drawPace(): void {
    const { table, pace } = this.#options;
    const play = this.#play;
    if (!play) return;
    this.#shows.speed = play.speed;
    this.#shows.paused = this.#countdowns.paused = pace.frozen;
    drawControls(table, play, pace.phase, pace.paused);
  }

  /** Clears what the last round left on the table, for another game. */
  forgetRound(): void {
    this.#payout = 0;
    this.#bets.forgetLateBet();
    showVerdict(this.#options.table, "");
    showPayout(this.#options.table, 0);
  }

  #show(phase: "deal" | "round", script: (stage: Stage) => Promise<unknown>): void {
    const { pace } = this.#options;
    this.skip();
    pace.showBegan(phase);
    void this.#shows.play(script, () => pace.showEnded());
  }

  #draw(play: DuelView): void {
    const { table, session, pace, changeGame } = this.#options;
    this.#shown = play;
    pace.showResult(play.outcome !== null);
    drawBoard(table, play, totalsOf(session.view, null, null)?.bestTime ?? null);
    this.#bets.show(play.bank);
    showEnding(table, play, this.#payout, changeGame);
    if (play.outcome) this.#runClock(play);
  }

  /** It runs until the result is shown, since stopping with the engine's would give that away. */
  #runClock(play: DuelView): void {
    this.#setClock(
      play.elapsed,
      play.tally.rounds > 0 && !this.#shown?.outcome && !this.#options.pace.frozen,
    );
  }
}
