// The buttons and figures around the table.

import type { PuzzleView } from "../../bindings/jigsaw/PuzzleView";
import { element, find, fromTemplate, onClick, setText } from "../../shared/dom";
import { clockText } from "../../shared/i18n/format";
import { say } from "../../shared/i18n/messages";
import { sayAround } from "../../shared/i18n/parts";
import { liveClock } from "../../shared/widgets/clock";
import { openDialog } from "../../shared/widgets/dialog";
import { type Engine, goToNewPuzzle } from "../engine";
import { frameAgain } from "../framing";
import { ZOOM_STEP } from "../input/keyboard";
import type { Moves } from "../input/moves";
import { tableOptions } from "./options";
import type { Pause } from "./pause";

export async function startAgain(engine: Engine): Promise<void> {
  const reply = await engine.act({ kind: "startAgain" });
  if (reply) goToNewPuzzle(reply.events);
}

/** Returns the function that shows a view's count, clock and switches. */
export function statusOf(
  main: HTMLElement,
  signal: AbortSignal,
): (puzzle: PuzzleView, running: boolean) => void {
  const clock = find(main, ".jigsaw-clock");
  const showTime = liveClock((elapsed) => setText(clock, clockText(elapsed)), signal);
  return ({ placed, grid, elapsed, canUndo, edgesOnly }, running) => {
    const total = grid.columns * grid.rows;
    const figure = element("strong", "", `${placed.length}`);
    const count = sayAround("jigsaw-progress", { placed: figure }, { pieces: total });
    find(main, ".jigsaw-placed").replaceChildren(...count);
    setText(find(main, ".jigsaw-pause-name"), running ? say("jigsaw-pause") : say("jigsaw-resume"));
    find(main, ".jigsaw-count .progress").style.setProperty(
      "--progress",
      `${placed.length / total}`,
    );
    find(main, ".jigsaw-undo").setAttribute("aria-disabled", `${!canUndo}`);
    find(main, ".jigsaw-edges").setAttribute("aria-pressed", `${edgesOnly}`);
    showTime(elapsed, running);
  };
}

export function wireTools(
  main: HTMLElement,
  engine: Engine,
  moves: Moves,
  pause: Pause,
  signal: AbortSignal,
): void {
  const tools = find(main, ".jigsaw-tools");
  const { viewport } = moves.surface;
  onClick(tools, ".jigsaw-undo", () => moves.undo());
  onClick(tools, ".jigsaw-hint", () => moves.hint());
  onClick(tools, ".jigsaw-edges", () => moves.toggleEdges());
  onClick(tools, ".jigsaw-tidy", () => moves.tidy(false));
  onClick(tools, ".jigsaw-zoom-in", () => viewport.zoomBy(ZOOM_STEP));
  onClick(tools, ".jigsaw-zoom-out", () => viewport.zoomBy(1 / ZOOM_STEP));
  onClick(tools, ".jigsaw-fit", () => viewport.fit(true));
  onClick(main, ".jigsaw-gather", () => {
    moves.surface.element.focus();
    void moves.gather();
  });
  onClick(main, ".jigsaw-refit", () => viewport.fit());
  onClick(tools, ".jigsaw-select", () => {
    moves.selecting = !moves.selecting;
    find(tools, ".jigsaw-select").setAttribute("aria-pressed", `${moves.selecting}`);
    main.classList.toggle("selecting", moves.selecting);
  });
  onClick(tools, ".jigsaw-more", () => {
    const body = fromTemplate(main, "template");
    find(body, ".jigsaw-option-rows").append(...tableOptions(engine));
    const dialog = openDialog({
      title: say("jigsaw-options-detail"),
      body,
      signal,
      className: "jigsaw-options",
    });
    pause.behind(dialog, { showsTable: true });
    const closeAnd = (selector: string, run: () => unknown): void =>
      onClick(body, selector, () => {
        dialog.close();
        run();
      });
    closeAnd(".jigsaw-tidy", () => moves.tidy(false));
    closeAnd(".jigsaw-sort", () => moves.tidy(true));
    closeAnd(".jigsaw-again", () => startAgain(engine));
    const { open } = engine.view;
    if (open?.picture.kind !== "photo") return find(body, ".jigsaw-frame").remove();
    closeAnd(".jigsaw-frame", () => frameAgain(engine, open, pause, signal));
  });
}
