import { fromHtml } from "../shared/dom";
import type { Context } from "./context";
import html from "./large-board.html?raw";
import type { Draw } from "./types";

const LONGEST_SMALL_SIDE = 5;

/** The button that lets the board fill the window. The stylesheet offers it where there is room. */
export function createLargeBoard({ root, act, view }: Context): {
  button: HTMLElement;
  draw: Draw;
} {
  const button = fromHtml(html);
  button.addEventListener("click", () => {
    act({ kind: "set", switch: "largeBoard", on: !view().options.largeBoard });
  });
  const draw: Draw = ({ options, level, review }) => {
    const { width, height } = (review ?? level).shape;
    const isNeeded = Math.max(width, height) > LONGEST_SMALL_SIDE;
    button.hidden = isNeeded;
    button.setAttribute("aria-pressed", `${options.largeBoard}`);
    root.classList.toggle("large-board", isNeeded || options.largeBoard);
  };
  return { button, draw };
}
