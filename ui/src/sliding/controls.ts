import { choiceButtons, find, findAll, onClick, setText } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import { askFirst } from "../shared/widgets/dialog";
import { startCoach } from "./coach/start";
import { type Context, isUnfinished } from "./context";
import { type Difficulty, difficultyOf, SHAPES } from "./grid";
import { openMoreSizes } from "./more-sizes";
import { openNotation } from "./notation";
import { openOptions } from "./options";
import { createSetAside } from "./set-aside";
import { openSolves } from "./solves/list";
import { type Action, type Draw, stateOf } from "./types";
import { sizeText } from "./words";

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
  const showSize = choiceButtons<Difficulty | "">(find(root, ".sizes"), (size) => {
    if (size) act({ kind: "chooseShape", shape: SHAPES[size] });
  });
  onClick(root, ".more-sizes", () => openMoreSizes(context));
  onClick(root, ".other-size", () => openMoreSizes(context));
  onClick(root, ".stop-speed", () => act({ kind: "set", switch: "speed", on: false }));
  onClick(root, ".start-coach", () => startCoach(context));
  onClick(root, ".open-notation", () => openNotation(context, [context.view().notation]));
  onClick(root, ".open-solves", () => openSolves(context));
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
    const difficulty = difficultyOf(view.level.shape);
    showSize(difficulty ?? "");
    part(".other-size").hidden = difficulty !== undefined;
    setText(part(".other-size"), sizeText(view.level.shape));
    part(".stop-speed").hidden = !view.options.speed;
    part(".time-attack").hidden =
      view.level.mode !== "timeAttack" && (!difficulty || view.options.speed);
    part(".start-coach").hidden = view.advice !== null;
    part(".open-review").hidden = !view.hasPar && view.phase.kind !== "gaveUp";
    setText(part(".hint-label"), say(view.advice ? "sliding-show-move" : "sliding-hint"));
    setText(
      part(".look span"),
      view.options.imageMode ? say("sliding-number-mode") : say("sliding-image-mode"),
    );
    part(".time-attack").setAttribute("aria-pressed", `${view.level.mode === "timeAttack"}`);
    part(".shuffle").classList.toggle("primary", !isUnfinished(view));
    setText(part(".hints-left"), `${view.hintsLeft}`);
    const hintName = view.advice ? "sliding-show-move" : "sliding-hint-name";
    part(".hint").setAttribute("aria-label", say(hintName, { left: view.hintsLeft }));
    const hasHint = view.hintsLeft > 0 || view.hint !== null || view.advice !== null;
    enable(".hint", phase === "playing" && hasHint);
    part(".start-coach").classList.toggle("chosen", phase === "playing" && !hasHint);
    enable(".undo", view.canUndo);
    enable(".redo", view.canRedo);
    enable(".pause", isUnfinished(view));
    part(".pause").setAttribute(
      "aria-label",
      phase === "paused" ? say("sliding-resume") : say("sliding-pause"),
    );
    part(".pause").classList.toggle("stopped", phase === "paused");
    part(".paused").hidden = phase !== "paused" || view.review !== null;
    part(".give-up").hidden = !isUnfinished(view);
    drawSetAside(view);
  };
}
