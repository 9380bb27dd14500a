// The buttons and figures around the table.

import type { PuzzleView } from "../../bindings/jigsaw/PuzzleView";
import { element, find, fromTemplate, onClick, setText } from "../../shared/dom";
import { clockText, numberText } from "../../shared/i18n/format";
import { say } from "../../shared/i18n/messages";
import { sayAround } from "../../shared/i18n/parts";
import { onAbort } from "../../shared/lifetime";
import { liveClock } from "../../shared/widgets/clock";
import { openDialog } from "../../shared/widgets/dialog";
import { deal } from "../dealing";
import { type Engine, goToNewPuzzle } from "../engine";
import { frameAgain } from "../framing";
import type { Controls } from "../input/controls";
import { ZOOM_STEP } from "../input/keyboard";
import { tableOptions } from "./options";
import type { Pause } from "./pause";

export async function startAgain(engine: Engine): Promise<void> {
  const reply = await deal(engine, { kind: "startAgain" });
  if (reply) goToNewPuzzle(reply.events);
}

/** Returns the function that shows a view's count, clock and switches. */
export function statusOf(
  main: HTMLElement,
  signal: AbortSignal,
): (puzzle: PuzzleView, running: boolean) => void {
  const clock = find(main, ".jigsaw-clock");
  const showTime = liveClock((elapsed) => setText(clock, clockText(elapsed)), signal);
  return ({ joins, pieces, elapsed, canUndo, edgesOnly, paused }, running) => {
    const figure = element("strong", "", numberText(joins));
    const count = sayAround("jigsaw-progress", { placed: figure }, { pieces });
    find(main, ".jigsaw-placed").replaceChildren(...count);
    setText(find(main, ".jigsaw-pause-name"), paused ? say("jigsaw-resume") : say("jigsaw-pause"));
    find(main, ".jigsaw-count .progress").style.setProperty("--progress", `${joins / pieces}`);
    find(main, ".jigsaw-undo").setAttribute("aria-disabled", `${!canUndo}`);
    find(main, ".jigsaw-edges").setAttribute("aria-pressed", `${edgesOnly}`);
    showTime(elapsed, running);
  };
}

/** The options have these too, or Fit does their work, so they go first when the row is too long. */
const SPARE_TOOLS = [".jigsaw-sort", ".jigsaw-tidy", ".jigsaw-lid-tool", ".jigsaw-zoom-out"];

/** How long the row is depends on the language, the size of text and the figures. */
export function keepToolsInOneRow(main: HTMLElement, signal: AbortSignal): void {
  const [status, tools] = [find(main, ".jigsaw-status"), find(main, ".jigsaw-tools")];
  const [pause, peek] = [find(status, ".jigsaw-pause"), find(status, ".jigsaw-peek")];
  const isTooLong = (): boolean =>
    tools.scrollWidth > tools.clientWidth ||
    (tools.offsetTop === status.offsetTop &&
      peek.offsetTop > pause.offsetTop + pause.offsetHeight / 2);
  const fit = (): void => {
    const spare = SPARE_TOOLS.map((selector) => find(tools, selector));
    for (const tool of spare) tool.classList.remove("shed");
    for (const tool of spare) tool.classList.toggle("shed", isTooLong());
  };
  const sizes = new ResizeObserver(fit);
  for (const part of [main, pause]) sizes.observe(part);
  onAbort(signal, () => sizes.disconnect());
}

export function wireTools(
  main: HTMLElement,
  engine: Engine,
  { moves, aids, dock }: Controls,
  pause: Pause,
  signal: AbortSignal,
): void {
  const tools = find(main, ".jigsaw-tools");
  const { viewport } = moves.surface;
  onClick(tools, ".jigsaw-undo", () => aids.undo());
  onClick(tools, ".jigsaw-hint", () => aids.hint());
  onClick(tools, ".jigsaw-edges", () => aids.toggleEdges());
  onClick(tools, ".jigsaw-tidy", () => aids.tidy());
  onClick(tools, ".jigsaw-sort", () => aids.tidy({ sorted: true }));
  onClick(tools, ".jigsaw-trays-tool", () => dock.toggle());
  onClick(tools, ".jigsaw-zoom-in", () => viewport.zoomBy(ZOOM_STEP));
  onClick(tools, ".jigsaw-zoom-out", () => viewport.zoomBy(1 / ZOOM_STEP));
  onClick(tools, ".jigsaw-fit", () => viewport.fit(true));
  onClick(main, ".jigsaw-gather", () => {
    moves.surface.element.focus();
    void aids.gather();
  });
  onClick(main, ".jigsaw-find", () => {
    moves.surface.element.focus();
    void aids.hint();
  });
  onClick(main, ".jigsaw-refit", () => viewport.fit());
  onClick(tools, ".jigsaw-select", () => {
    moves.selection.isCollecting = !moves.selection.isCollecting;
    find(tools, ".jigsaw-select").setAttribute("aria-pressed", `${moves.selection.isCollecting}`);
    main.classList.toggle("selecting", moves.selection.isCollecting);
  });
  onClick(tools, ".jigsaw-more", () => {
    const body = fromTemplate(main, ":scope > template");
    find(body, ".jigsaw-option-rows").append(
      ...tableOptions(engine, !main.matches(".many-pieces")),
    );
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
    closeAnd(".jigsaw-tidy", () => aids.tidy());
    closeAnd(".jigsaw-tidy-all", () => aids.tidy({ everything: true }));
    closeAnd(".jigsaw-sort", () => aids.tidy({ sorted: true }));
    closeAnd(".jigsaw-again", () => startAgain(engine));
    const { open } = engine.view;
    if (open?.picture.kind !== "photo") return find(body, ".jigsaw-frame").remove();
    closeAnd(".jigsaw-frame", () => frameAgain(engine, open, pause, signal));
  });
}
