import type { Size } from "../bindings/sliding/Size";
import { choiceButtons, find, findAll, onClick, setText } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import { askFirst } from "../shared/widgets/dialog";
import { type Context, isUnfinished } from "./context";
import { openOptions } from "./options";
import { createSetAside } from "./set-aside";
import { type Action, type Draw, stateOf } from "./types";

const PLAIN_BUTTONS: Record<string, Action> = {
  ".shuffle, .play-again": { kind: "shuffle" },
  ".reset": { kind: "reset" },
  ".hint": { kind: "hint" },
  ".undo": { kind: "undo" },
  ".redo": { kind: "redo" },
  ".resume": { kind: "resume" },
  ".try-again": { kind: "tryAgain" },
  ".open-review": { kind: "openReview" },
};

/** The buttons around the board. One that has nothing to do is dimmed, but keeps the focus. */
export function createControls(context: Context): Draw {
  const { root, act, signal } = context;
  for (const [selector, action] of Object.entries(PLAIN_BUTTONS)) {
    for (const button of findAll(root, selector)) {
      button.addEventListener("click", () => act(action));
    }
  }
  const showSize = choiceButtons<Size>(find(root, ".sizes"), (size) =>
    act({ kind: "chooseSize", size }),
  );
  onClick(root, ".look", () => {
    act({ kind: "set", switch: "imageMode", on: !context.view().options.imageMode });
  });
  onClick(root, ".time-attack", () => {
    act({ kind: "chooseMode", mode: context.view().timeLimit ? "classic" : "timeAttack" });
  });
  onClick(root, ".pause", () => {
    act({ kind: context.view().paused ? "resume" : "pause" });
  });
  onClick(root, ".open-options", () => openOptions(context));
  onClick(root, ".give-up", async () => {
    const text = say("sliding-give-up-warning");
    const question = askFirst({
      title: say("sliding-give-up-question"),
      text,
      action: say("sliding-show-solution"),
      signal,
    });
    if (await context.pauseDuring(question)) act({ kind: "giveUp" });
  });

  const drawSetAside = createSetAside(context);
  const part = (selector: string): HTMLElement => find(root, selector);
  const enable = (selector: string, enabled: boolean): void =>
    part(selector).setAttribute("aria-disabled", `${!enabled}`);

  return (view) => {
    const phase = stateOf(view);
    showSize(view.level.size);
    setText(
      part(".look span"),
      view.options.imageMode ? say("sliding-number-mode") : say("sliding-image-mode"),
    );
    part(".time-attack").setAttribute("aria-pressed", `${view.level.mode === "timeAttack"}`);
    part(".shuffle").classList.toggle("primary", !isUnfinished(view));
    setText(part(".hints-left"), `${view.hintsLeft}`);
    part(".hint").setAttribute("aria-label", say("sliding-hint-name", { left: view.hintsLeft }));
    enable(".hint", phase === "playing" && (view.hintsLeft > 0 || view.hint !== null));
    enable(".undo", view.canUndo);
    enable(".redo", view.canRedo);
    enable(".pause", isUnfinished(view));
    part(".pause").setAttribute(
      "aria-label",
      phase === "paused" ? say("sliding-resume") : say("sliding-pause"),
    );
    part(".pause").classList.toggle("stopped", phase === "paused");
    part(".paused").hidden = phase !== "paused";
    part(".give-up").hidden = !isUnfinished(view);
    drawSetAside(view);
  };
}
