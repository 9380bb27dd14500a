import { focusArea } from "../shared/focus";
import { say } from "../shared/i18n/messages";
import { showPlayNote } from "../shared/plays/words";
import { createReader } from "./reading";
import "./theme.css";
import "./layout.css";
import "./board.css";
import "./picture.css";
import "./panels.css";
import "./review.css";
import "./dialogs.css";
import "./coach/coach.css";
import "./solves/solves.css";
import "./sizes.css";
import "./contrast.css";
import { openGame } from "../shared/backend/session";
import { find, fromHtml } from "../shared/dom";
import { onGameKey } from "../shared/input/keys";
import { cameIntoView } from "../shared/input/presses";
import { onAbort, within } from "../shared/lifetime";
import type { Screen } from "../shared/router";
import { type Stage, Timeline } from "../shared/timeline";
import { appBar } from "../shared/widgets/app-bar";
import { confetti } from "../shared/widgets/confetti";
import { createBoard, type Pace } from "./board";
import { openLesson } from "./coach/lesson";
import { createCoachPanel } from "./coach/panel";
import { type Context, createContext } from "./context";
import { createControls } from "./controls";
import { createCounters } from "./counters";
import { createFeedback, explainNoHint } from "./feedback";
import help from "./help.html?raw";
import { followPointer } from "./hover";
import { actionForKey } from "./keys";
import { createLargeBoard } from "./large-board";
import { createPictures } from "./picture";
import { watchPointer } from "./pointer";
import { createPreview } from "./preview";
import { createRecords } from "./records";
import { resultOf } from "./result";
import { createResultCard } from "./result-card";
import { createReview } from "./review";
import html from "./screen.html?raw";
import { showShuffle, showWin } from "./shows";
import { createSessionPanel } from "./solves/session";
import { type Action, type Event, stateOf, type View } from "./types";

const SOLVER_POLL_MILLIS = 250;

/** When the view will change without the player: at the deadline, or once the solver is done. */
function millisToNextLook({ solving, clockRuns, timeLimit, elapsed }: View): number {
  const deadline = clockRuns && timeLimit && !document.hidden ? timeLimit - elapsed : Infinity;
  return Math.min(deadline, solving ? SOLVER_POLL_MILLIS : Infinity);
}

export const slidingScreen: Screen = async (root, { signal, arrival }) => {
  const session = await openGame("sliding", {
    signal,
    show: (events, view) => show(events, view),
    onHidden: () => {
      timeline.skip();
      holdCountdown();
    },
  });
  const act = async (action: Action): Promise<void> => {
    const reply = await session.act(action);
    if (action.kind === "hint" && reply?.events.length === 0) explainNoHint(context);
  };
  /** A countdown waits for a player who is coming back to find their place. */
  const holdCountdown = (): void => {
    if (session.view.clockRuns && session.view.timeLimit) void act({ kind: "pause" });
  };
  const ask: Context["ask"] = async (...asked) => (await session.act(...asked))?.events;
  const context = createContext({ root, signal, act, ask, view: () => session.view });
  root.classList.add("sliding");
  const largeBoard = createLargeBoard(context);
  const bar = appBar({
    title: say("sliding-title"),
    help,
    signal,
    code: () => session.view.code,
    extras: [largeBoard.button],
    onDialog: ({ closed }) => {
      void context.pauseDuring(closed);
      void replayer.holdDuring(closed);
    },
  });
  root.append(bar, fromHtml(html));

  const timeline = new Timeline(signal);
  const board = createBoard(find(root, ".tiles"));
  const counters = createCounters(root, signal);
  const drawPicture = createPictures(context);
  const preview = createPreview(context);
  const giveFeedback = createFeedback(context);
  const drawResult = createResultCard(context, preview);
  const replayer = createReview(context, board, counters);
  const parts = [
    counters.draw,
    largeBoard.draw,
    createCoachPanel(context),
    createSessionPanel(context),
    createControls(context),
    createRecords(context),
    preview.draw,
    replayer.draw,
  ];
  let celebration = within(signal);
  let nextLook: number | undefined;
  onAbort(signal, () => clearTimeout(nextLook));
  const isShuffling = (): boolean => root.dataset.show === "shuffle";

  function draw(view: View, pace: Pace): void {
    root.dataset.phase = stateOf(view);
    root.dataset.colours = view.options.colours;
    root.classList.toggle("speed", view.options.speed);
    showPlayNote(bar, view);
    for (const drawPart of parts) drawPart(view);
    void drawPicture(view);
    if (!view.review && !isShuffling()) {
      board.show({ ...view, shape: view.level.shape, marksHome: view.options.markHome }, pace);
    }
    drawResult(view.review || root.dataset.show ? undefined : resultOf(view));
    if (view.phase.kind !== "won" || view.review) celebration.abort();
    // The keyboard's place must not vanish with a button that has just been hidden.
    if (document.activeElement?.getClientRects().length === 0) focusPlay(view);
    clearTimeout(nextLook);
    const wait = millisToNextLook(view);
    if (wait < Infinity) nextLook = window.setTimeout(session.refresh, wait);
  }

  function play(name: "shuffle" | "win", script: (stage: Stage) => Promise<void>): void {
    root.dataset.show = name;
    void timeline.play(script, () => {
      delete root.dataset.show;
      cameIntoView(board.element);
      draw(session.view, "jump");
    });
  }

  function show(events: Event[], view: View): void {
    giveFeedback(events, view);
    if (events.length > 0 || view.advice) {
      timeline.skip();
      preview.hide();
    }
    for (const event of events) {
      if (event.kind === "lesson") openLesson(context, event.example);
      if (view.options.speed) continue;
      if (event.kind === "shuffled") {
        play("shuffle", (stage) => showShuffle(stage, board, view, event.walk));
      } else if (event.kind === "won") {
        play("win", (stage) => showWin(stage, board, view.options.imageMode));
        celebration = within(signal);
        confetti(find(root, ".board-area"), celebration.signal);
      }
    }
    const last = events.at(-1)?.kind;
    draw(view, events[0]?.kind === "slid" ? "slide" : "jump");
    if (last === "broughtBack") holdCountdown();
    if (last === "shuffled" || last === "broughtBack") turnToBoard();
  }

  function focusPlay({ paused }: View): void {
    if (paused) find(root, ".resume").focus({ preventScroll: true });
    else focusArea(board.element);
  }

  /** Also takes the focus off Shuffle, where a stray Space would end the game. */
  function turnToBoard(): void {
    find(root, "main").scrollTo(0, 0);
    board.element.scrollIntoView({ block: "nearest" });
    focusArea(board.element);
  }

  const isLive = (): boolean => !isShuffling() && !session.view.review;
  const read = createReader(board);
  watchPointer(context, board, isLive);
  followPointer(context, board, () => session.view.options.speed && isLive());
  root.addEventListener("pointerdown", () => isShuffling() && timeline.skip());
  onGameKey(root, signal, (event) => {
    // The records scroll and the chart slides by the arrows, once Tab has led there.
    if (event.key.startsWith("Arrow") && document.activeElement?.closest(".ledger, .chart, .times"))
      return;
    if (isLive() && read(event, session.view)) return;
    const isOnButton = document.activeElement?.matches("button:not(.tile)");
    const action = actionForKey(
      event,
      stateOf(session.view),
      session.view.options.speed && !isOnButton,
    );
    if (action) event.preventDefault();
    if (isShuffling()) {
      // The key only skips: it was pressed before the player could see the board.
      if (["Enter", " ", "Escape"].includes(event.key)) event.preventDefault();
      if (!event.repeat) timeline.skip();
    } else if (session.view.review) {
      replayer.onKey(event);
    } else if (action && action !== "nothing") {
      void act(action);
    }
  });

  if (arrival) await session.act(arrival);
  signal.throwIfAborted();
  holdCountdown();
  draw(session.view, "jump");
  await drawPicture(session.view);
  if (!root.contains(document.activeElement)) focusPlay(session.view);
};
