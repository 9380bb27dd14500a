import type { Example } from "../../bindings/sliding/Example";
import { reducedMotion } from "../../shared/backend/settings";
import { find, fromHtml, onClick, setText } from "../../shared/dom";
import { say } from "../../shared/i18n/messages";
import { guardUntilStill } from "../../shared/input/presses";
import { Timeline } from "../../shared/timeline";
import { announce } from "../../shared/widgets/announcer";
import { openDialog } from "../../shared/widgets/dialog";
import { createBoard } from "../board";
import type { Context } from "../context";
import { positions } from "../grid";
import html from "./lesson.html?raw";
import { aimText, lessonTitle } from "./words";

const MOVE_MILLIS = 520;
/** Time to read a new aim, or to see the result. */
const READING_MILLIS = 2200;

/** A lesson's idea, and its example playing over and over on a small board. */
export function openLesson({ signal, pauseDuring }: Context, example: Example): void {
  const { lesson, shape, start, moves, advice } = example;
  const body = fromHtml(html);
  find(body, ".lesson-text").textContent = say("sliding-lesson-text", { lesson });
  const board = createBoard(find(body, ".tiles"));
  const boards = positions(start, moves);
  const caption = find(body, ".lesson-caption");
  const replay = find(body, ".replay");
  const dialog = openDialog({ title: lessonTitle(example), body, signal });
  // It may come up in the middle of a run of moves.
  guardUntilStill(body);
  void pauseDuring(dialog.closed);
  const timeline = new Timeline(dialog.signal);
  let at = 0;

  const goTo = (move: number): void => {
    const [numbers, said] = [boards[move], advice[move]];
    if (!numbers) return;
    board.show(
      { board: numbers, shape, advice: said },
      Math.abs(move - at) === 1 ? "slide" : "jump",
    );
    setText(caption, said ? aimText(said, shape.width) : say("sliding-lesson-end"));
    at = move;
  };
  const showPlaying = (): void => {
    replay.setAttribute(
      "aria-label",
      say(timeline.playing ? "sliding-pause" : "sliding-review-play"),
    );
    replay.classList.toggle("stopped", !timeline.playing);
  };
  const play = (): void => {
    void timeline.play(async (stage) => {
      for (;;) {
        await stage.wait(advice[at]?.aim === advice[at - 1]?.aim ? MOVE_MILLIS : READING_MILLIS);
        goTo((at + 1) % boards.length);
      }
    }, showPlaying);
    showPlaying();
  };
  const step = (by: 1 | -1): void => {
    timeline.skip();
    goTo((at + by + boards.length) % boards.length);
    announce(caption.textContent ?? "");
  };

  onClick(body, ".lesson-back", () => step(-1));
  onClick(body, ".lesson-forward", () => step(1));
  onClick(body, ".lesson-done", dialog.close);
  replay.addEventListener("click", () => (timeline.playing ? timeline.skip() : play()));
  goTo(0);
  showPlaying();
  if (!reducedMotion()) play();
}
