import "./theme.css";
import "./layout.css";
import "./board.css";
import "./picture.css";
import "./panels.css";
import "./review.css";
import "./sizes.css";
import { openGame } from "../shared/backend/session";
import { find, fromHtml } from "../shared/dom";
import { onAbort, within } from "../shared/lifetime";
import type { Screen } from "../shared/router";
import { type Stage, Timeline } from "../shared/timeline";
import { appBar } from "../shared/widgets/app-bar";
import { confetti } from "../shared/widgets/confetti";
import { dialogIsOpen } from "../shared/widgets/dialog";
import { createBoard, type Pace } from "./board";
import { createControls } from "./controls";
import { createCounters } from "./counters";
import help from "./help.html?raw";
import { actionForKey } from "./keys";
import { createPictures } from "./picture";
import { watchPointer } from "./pointer";
import { createRecords } from "./records";
import { createReports, explainNoHint } from "./reports";
import { createResult, resultOf } from "./result";
import { createReview } from "./review";
import html from "./screen.html?raw";
import { showShuffle, showWin } from "./shows";
import { createTable } from "./table";
import type { Action, Event, View } from "./types";

const SOLVER_POLL_MILLIS = 250;

/** When the view will change without the player: at the deadline, or once the solver is done. */
function millisToNextLook({ phase, par, review, clockRuns, timeLimit, elapsed }: View): number {
  const solving = (phase.kind !== "free" && !par) || review?.distances === null;
  const deadline = clockRuns && timeLimit && !document.hidden ? timeLimit - elapsed : Infinity;
  return Math.min(deadline, solving ? SOLVER_POLL_MILLIS : Infinity);
}

export const slidingScreen: Screen = async (root, { signal, arrival }) => {
  const session = await openGame<Action, Event, View>("sliding", {
    signal,
    show: (events, view) => show(events, view),
    onHidden: () => {
      timeline.skip();
      holdCountdown();
    },
  });
  const act = async (action: Action): Promise<void> => {
    const reply = await session.act(action);
    if (action.kind === "hint" && reply?.events.length === 0) explainNoHint(reply.view);
  };
  /** A countdown waits for a player who is coming back to find their place. */
  const holdCountdown = (): void => {
    if (session.view.clockRuns && session.view.timeLimit) void act({ kind: "pause" });
  };
  const table = createTable({ root, signal, act, view: () => session.view });
  root.classList.add("sliding");
  const bar = appBar({
    title: "Sliding Puzzle",
    help,
    signal,
    code: () => session.view.code,
    onDialog: (dialog) => void table.pauseDuring(dialog.closed),
  });
  root.append(bar, fromHtml(html));

  const timeline = new Timeline(signal);
  const board = createBoard(find(root, ".tiles"));
  const counters = createCounters(root, signal);
  const pictures = createPictures(table);
  const report = createReports(table);
  const drawResult = createResult(table);
  const parts = [
    counters.draw,
    createControls(table),
    createRecords(table),
    createReview(table, board, counters),
  ];
  let party = within(signal);
  let nextLook: number | undefined;
  onAbort(signal, () => clearTimeout(nextLook));
  const isShuffling = (): boolean => root.dataset.show === "shuffle";

  function draw(view: View, pace: Pace): void {
    root.dataset.phase = view.phase.kind;
    for (const drawPart of parts) drawPart(view);
    void pictures.draw(view);
    if (!view.review && !isShuffling()) board.show(view, pace);
    drawResult(view.review || root.dataset.show ? undefined : resultOf(view));
    if (view.phase.kind !== "won" || view.review) party.abort();
    rescueFocus(view.phase.kind === "paused" ? find(root, ".resume") : board.element);
    clearTimeout(nextLook);
    const wait = millisToNextLook(view);
    if (wait < Infinity) nextLook = window.setTimeout(session.refresh, wait);
  }

  function play(name: "shuffle" | "win", script: (stage: Stage) => Promise<void>): void {
    root.dataset.show = name;
    void timeline.play(script, () => {
      delete root.dataset.show;
      draw(session.view, "jump");
    });
  }

  function show(events: Event[], view: View): void {
    report(events, view);
    if (events.length > 0) {
      timeline.skip();
      pictures.hidePreview();
    }
    for (const event of events) {
      if (event.kind === "shuffled") {
        play("shuffle", (stage) => showShuffle(stage, board, view.board.length, event.walk));
      } else if (event.kind === "won") {
        play("win", (stage) => showWin(stage, board, view.options.imageMode));
        party = within(signal);
        confetti(find(root, ".stage"), party.signal);
      }
    }
    const last = events.at(-1)?.kind;
    draw(view, events[0]?.kind === "slid" ? "slide" : "jump");
    if (last === "returned") holdCountdown();
    if (last === "shuffled" || last === "returned") turnToBoard();
  }

  /** Also takes the focus off Shuffle, where a stray Space would end the game. */
  function turnToBoard(): void {
    find(root, "main").scrollTo(0, 0);
    board.element.scrollIntoView({ block: "nearest" });
    board.element.focus({ preventScroll: true });
  }

  watchPointer(table, board, () => !isShuffling() && !session.view.review);
  root.addEventListener("pointerdown", () => isShuffling() && timeline.skip());
  const onKey = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || dialogIsOpen()) return;
    if (event.key.startsWith("Arrow") && document.activeElement?.closest(".ledger")) return;
    const action = actionForKey(event, session.view.phase.kind);
    if (isShuffling()) {
      // The key only skips: it was pressed before the player could see the board.
      if (action || ["Enter", " ", "Escape"].includes(event.key)) event.preventDefault();
      if (!event.repeat) timeline.skip();
    } else if (action) {
      event.preventDefault();
      if (!event.repeat || ["nudge", "undo", "redo"].includes(action.kind)) act(action);
    }
  };
  document.addEventListener("keydown", onKey, { signal });

  if (arrival) await session.act(arrival);
  signal.throwIfAborted();
  holdCountdown();
  draw(session.view, "jump");
  await pictures.draw(session.view);
};

/** The keyboard's place must not vanish with a button that has just been hidden. */
function rescueFocus(fallback: HTMLElement): void {
  const isLost = document.activeElement?.getClientRects().length === 0;
  if (isLost) fallback.focus({ preventScroll: true });
}
