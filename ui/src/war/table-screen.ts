// The table: asks the engine for rounds, has them performed, and keeps the pace between them.
import type { Action } from "../bindings/war/Action";
import type { Event } from "../bindings/war/Event";
import type { PlayView } from "../bindings/war/PlayView";
import type { View } from "../bindings/war/View";
import { openGame } from "../shared/backend/session";
import { find, fromHtml, onClick, setText } from "../shared/dom";
import { clockText } from "../shared/i18n/format";
import { navigate } from "../shared/router";
import { Timeline } from "../shared/timeline";
import { announce } from "../shared/widgets/announcer";
import { appBar } from "../shared/widgets/app-bar";
import { liveClock } from "../shared/widgets/clock";
import { offerBack } from "../shared/widgets/offer-back";
import { bettingPanel, showPayout } from "./bets";
import { drawBoard, showVerdict } from "./board";
import { drawControls, type Phase, playsItself } from "./controls";
import { showEnding } from "./ending";
import help from "./help.html?raw";
import { listen, onResize, type Prompt, phone } from "./input";
import { performDeal } from "./show/deal";
import { performRound } from "./show/round";
import { totalsOf } from "./statistics";
import html from "./table.html?raw";

export async function tableScreen(
  root: HTMLElement,
  signal: AbortSignal,
  opening?: Action,
): Promise<void> {
  const table = fromHtml(html);
  const shows = new Timeline(signal);
  /** Runs the speed timer, or the beat of Speed War. */
  const pacer = new Timeline(signal);
  let phase: Phase = "ready";
  /** How many actions that will change the cards are sent and not yet answered. */
  let waiting = 0;
  let paused = false;
  let covered = false;
  /** The play as the table last showed it at rest. The engine's is ahead during a round. */
  let shown: PlayView | null = null;

  const session = await openGame<Action, Event, View>("war", {
    signal,
    show: perform,
    onHidden: () => setPaused(true),
  });
  const setClock = liveClock((time) => setText(find(table, ".war-clock"), clockText(time)), signal);
  const showBank = bettingPanel(table, (bet) => session.act({ kind: "placeBet", bet }));

  function perform(events: Event[], { play }: View): void {
    if (!play) return;
    for (const { kind } of events) {
      if (kind === "replaced") offer("Game set aside.", { kind: "bringBack" });
      if (kind === "replacedDaily")
        offer("Earlier daily set aside.", { kind: "bringBackOtherDaily" });
    }
    if (events.some(({ kind }) => kind === "dealt")) {
      paused = false;
      drawPlay(play);
      enter("deal");
      void shows.play((stage) => performDeal(stage, table, play.counts), settle);
    } else if (events.length > 0 && shown) {
      const speed = (): number => session.view.play?.speed ?? 1;
      // On a phone the result would hide the rest of the cascade, so there it waits.
      const onEnd = (): unknown => phone.matches || drawPlay(play);
      const round = { events, before: shown, after: play, speed, onEnd };
      void shows.play((stage) => performRound(stage, table, round), settle);
    } else if (!shows.playing) {
      drawPlay(play);
    }
    runClock(play);
    refresh();
  }

  function settle(): void {
    if (session.view.play) drawPlay(session.view.play);
    enter("ready");
    keepPace();
  }

  function drawPlay(play: PlayView): void {
    shown = play;
    if (play.outcome) paused = false;
    drawBoard(table, play, totalsOf(session.view, null, null)?.bestTime ?? null);
    showBank(play.bank);
    showEnding(table, play, change);
    if (play.outcome) runClock(play);
  }

  /** It runs until the result is shown, since stopping with the engine's would give that away. */
  function runClock(play: PlayView): void {
    setClock(play.elapsed, play.tally.rounds > 0 && !shown?.outcome && !play.paused);
  }

  function enter(next: Phase): void {
    phase = next;
    refresh();
  }

  function refresh(): void {
    const { play } = session.view;
    if (!play) return;
    shows.speed = play.speed;
    shows.paused = pacer.paused = paused || covered;
    drawControls(table, play, phase, paused);
  }

  function keepPace(): void {
    const { play } = session.view;
    if (!play || play.outcome || waiting || shows.playing || pacer.playing) return;
    const { drawEvery, timeToDraw } = play;
    if (drawEvery !== null && !paused && !covered) draw();
    if (timeToDraw === null) return;
    const shrinking = [{ scale: "1 1" }, { scale: "0 1" }];
    const bar = find(table, ".war-timer div");
    void pacer.play(
      (stage) => stage.animate(bar, shrinking, { duration: timeToDraw, gentle: true }).then(draw),
      () => {},
    );
  }

  function draw(): void {
    const { play } = session.view;
    if (!play || play.outcome || waiting || shows.playing) return;
    const { drawEvery } = play;
    void send({ kind: "draw" });
    enter("round");
    if (drawEvery !== null) void pacer.play((stage) => stage.wait(drawEvery), keepPace);
  }

  async function send(action: Action): Promise<void> {
    waiting++;
    shows.skip();
    pacer.skip();
    await session.act(action);
    waiting--;
    if (!shows.playing && !signal.aborted) settle();
  }

  /** Puts another game on the table. One that plays itself waits, unless it is newly dealt. */
  async function change(action: Action): Promise<void> {
    paused = true;
    const sent = send(action);
    showVerdict(table, "");
    showPayout(table, 0);
    await sent;
    syncPause();
  }

  function setPaused(wanted: boolean): void {
    paused = wanted;
    syncPause();
  }

  function togglePause(): void {
    setPaused(!paused);
    announce(paused ? "Paused" : "Resumed");
  }

  /** Brings the engine and the timelines into line with `paused` and `covered`. */
  function syncPause(): void {
    const { play } = session.view;
    if (!play || signal.aborted) return;
    paused &&= playsItself(play) && !shown?.outcome;
    void session.act({ kind: "setPaused", paused: paused || covered });
    refresh();
    keepPace();
  }

  function offer(text: string, bringBack: Action): void {
    offerBack(text, () => change(bringBack), signal);
  }

  function proceed(by: Prompt): void {
    const byHand = session.view.play?.drawEvery === null;
    if (paused && by !== "heldKey") {
      togglePause();
      if (byHand) draw();
    } else if (phase === "deal" && by !== "button") shows.skip();
    else if (byHand && !paused) draw();
    else if (by === "key") togglePause();
  }

  const bar = appBar({
    title: "War",
    help,
    signal,
    code: () => session.view.play?.code ?? null,
    async onDialog({ closed }) {
      covered = true;
      syncPause();
      await closed;
      covered = false;
      syncPause();
    },
  });
  root.append(bar, table);
  listen(root, signal, proceed);
  onClick(table, ".war-draw", () => proceed("button"));
  onClick(table, ".war-skip", () => {
    shows.skip();
    find(table, ".war-zone").focus();
  });
  // Cards in flight are placed in pixels of the table as it was.
  onResize(table, signal, () => shows.skip());
  onClick(table, ".war-pause", togglePause);
  onClick(table, ".war-fast", () =>
    session.act({ kind: "setFastForward", on: !session.view.options.fastForward }),
  );

  await change(opening ?? { kind: "setPaused", paused: true });
  if (!session.view.play && !signal.aborted) navigate("war");
}
