import type { DuelView } from "../bindings/war/DuelView";
import type { Session } from "../shared/backend/session";
import { find, setText } from "../shared/dom";
import { clockText } from "../shared/i18n/format";
import { say } from "../shared/i18n/messages";
import { type Stage, Timeline } from "../shared/timeline";
import { announce } from "../shared/widgets/announcer";
import { liveClock } from "../shared/widgets/clock";
import { BettingPanel, showPayout } from "./bets";
import { drawBoard, showVerdict } from "./board";
import { arrange, drawControls } from "./controls";
import { showEnding } from "./ending";
import { phone } from "./input";
import type { Countdown, Pace } from "./pace";
import { performRound } from "./show/round";
import { describeKeys, promptText } from "./speech";
import { totalsOf } from "./statistics";
import { drawTactics } from "./tactics/hands";
import type { Action, Event } from "./types";
import { drawLead, drawZone } from "./zone";

const NO_SHOW: Event["kind"][] = ["setAside", "broughtBack", "mistaken"];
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
  /** Whether the latest answer to "Who wins?" was wrong. */
  #mistaken = false;
  /** The table is drawn more often than it changes, and each turn is announced once. */
  #prompted = "";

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

  perform(replied: Event[]): void {
    const { table, session } = this.#options;
    const play = this.#play;
    if (!play) return;
    const happened = (kind: Event["kind"]): boolean => replied.some((event) => event.kind === kind);
    if (replied.length > 0) this.#mistaken = happened("mistaken");
    if (this.#mistaken && replied.length > 0) announce(say("war-try-again-spoken"));
    const events = replied.filter(({ kind }) => !NO_SHOW.includes(kind));
    if (happened("dealt")) this.#draw(play);
    const before = this.#shown;
    if (events.length > 0 && before) {
      this.#bets.forgetLateBet();
      const speed = (): number => this.#play?.speed ?? 1;
      // On a phone the result would hide the rest of the cascade, so there it waits.
      const onEnd = (): unknown => phone.matches || this.#draw(play);
      const round = { events, before, after: play, deck: session.view.options.deck, speed, onEnd };
      this.#show(happened("dealt") ? "deal" : "round", (stage) =>
        performRound(stage, table, round),
      );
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
    if (!this.#play) return;
    this.#draw(this.#play);
    this.#prompt(this.#play);
  }

  drawPace(): void {
    const { table, pace } = this.#options;
    const play = this.#play;
    if (!play) return;
    this.#shows.speed = play.speed;
    this.#shows.paused = this.#countdowns.paused = pace.frozen;
    drawControls(table, play, pace);
  }

  /** Clears what the last round left on the table, for another game. */
  forgetRound(): void {
    this.#bets.forgetLateBet();
    showVerdict(this.#options.table, "");
  }

  #show(phase: "deal" | "round", script: (stage: Stage) => Promise<unknown>): void {
    const { pace } = this.#options;
    this.skip();
    this.#prompted = "";
    pace.showBegan(phase);
    void this.#shows.play(script, () => pace.showEnded());
  }

  #draw(play: DuelView): void {
    const { table, session, pace, changeGame } = this.#options;
    this.#shown = play;
    pace.showResult(play.outcome !== null);
    const { options } = session.view;
    arrange(table, play, options);
    drawControls(table, play, pace);
    drawBoard(table, play, totalsOf(session.view)?.bestTime ?? null);
    drawLead(table, play.counts);
    drawTactics(table, play, options.deck);
    this.#bets.show(play.bank);
    showPayout(table, play.awaits === "draw" ? (play.recent[0]?.payout ?? 0) : 0);
    drawZone(table, play, options.deck, this.#mistaken);
    showEnding(table, play, changeGame);
    if (play.outcome) this.#runClock(play);
    describeKeys(table, play);
  }

  #prompt(play: DuelView): void {
    const text = promptText(play);
    if (text !== this.#prompted) announce(text);
    this.#prompted = text;
  }

  /** It runs until the result is shown, since stopping with the engine's would give that away. */
  #runClock(play: DuelView): void {
    this.#setClock(
      play.elapsed,
      play.tally.rounds > 0 && !this.#shown?.outcome && !this.#options.pace.frozen,
    );
  }
}
