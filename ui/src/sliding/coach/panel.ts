import { find, onClick, setText } from "../../shared/dom";
import { say } from "../../shared/i18n/messages";
import { announce } from "../../shared/widgets/announcer";
import type { Context } from "../context";
import { directionBetween, GAP } from "../grid";
import type { Draw } from "../types";
import { aimText, lessonTitle, tipText } from "./words";

/** The coach's words, which stand in the place of the size buttons. */
export function createCoachPanel({ root, act }: Context): Draw {
  const panel = find(root, ".coach");
  const aim = find(panel, ".coach-aim");
  const tip = find(panel, ".coach-tip");
  onClick(panel, ".show-lesson", () => act({ kind: "showLesson" }));
  onClick(panel, ".stop-coach", () => act({ kind: "stopCoach" }));

  const tell = (line: HTMLElement, text: string): void => {
    if (line.textContent !== text) announce(text);
    setText(line, text);
  };

  return ({ advice, board, level, hint, review }) => {
    root.classList.toggle("coaching", advice !== null && !review);
    if (!advice) return setText(aim, "");
    const { width } = level.shape;
    setText(find(panel, "h2"), lessonTitle(advice));
    tell(aim, aimText(advice, width));
    const direction = hint && directionBetween(board, width, hint, GAP);
    tell(
      tip,
      hint && direction ? say("sliding-tip-move", { tile: hint, direction }) : tipText(advice),
    );
  };
}
