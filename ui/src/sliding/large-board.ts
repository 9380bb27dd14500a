import { fromHtml } from "../shared/dom";
import html from "./large-board.html?raw";

/** It suits the window and not the game, so it lasts as long as the window does. */
let isOn = false;

/** The button that lets the board fill the window. The stylesheet offers it where there is room. */
export function largeBoardSwitch(root: HTMLElement): HTMLElement {
  const button = fromHtml(html);
  const draw = (): void => {
    button.setAttribute("aria-pressed", `${isOn}`);
    root.classList.toggle("large-board", isOn);
  };
  button.addEventListener("click", () => {
    isOn = !isOn;
    draw();
  });
  draw();
  return button;
}
