import { find, onClick, setText } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import { cameIntoView } from "../shared/input/presses";
import { switchedLayer } from "../shared/router";
import type { Context } from "./context";
import type { Draw, View } from "./types";

export interface Preview {
  draw: Draw;
  hide(): void;
  isShown(): boolean;
}

/** Nothing else may have the board's place: a review does, and so does the word "Paused". */
function isAllowed({ options, review, paused }: View): boolean {
  return options.imageMode && !review && !paused;
}

/** The whole picture, laid over the board until it is pressed. */
export function createPreview({ root, signal, view }: Context): Preview {
  const area = find(root, ".board-area");
  const button = find(root, ".preview");
  const isShown = (): boolean => area.classList.contains("previewing");
  const hide = (): void => setShown(false);
  const setLayer = switchedLayer(hide, signal);
  const setShown = (shown: boolean): void => {
    if (shown !== isShown()) cameIntoView(area);
    setLayer(shown);
    area.classList.toggle("previewing", shown);
    setText(find(button, "span"), say(shown ? "sliding-hide-preview" : "sliding-show-preview"));
  };
  hide();
  button.addEventListener("click", () => setShown(!isShown() && isAllowed(view())));
  onClick(root, ".whole-picture", hide);

  const draw: Draw = (view) => {
    button.setAttribute("aria-disabled", `${!isAllowed(view)}`);
    if (!isAllowed(view)) hide();
  };
  return { draw, hide, isShown };
}
