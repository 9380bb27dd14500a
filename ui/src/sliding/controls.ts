import type { Size } from "../bindings/sliding/Size";
import { choiceButtons, find, findAll, onClick, setText } from "../shared/dom";
import { askFirst } from "../shared/widgets/dialog";
import { openOptions } from "./options";
import { isUnfinished, type Table } from "./table";
import type { Action, Draw } from "./types";

const PLAIN_BUTTONS: Record<string, Action> = {
  ".shuffle, .play-again": { kind: "shuffle" },
  ".reset": { kind: "reset" },
  ".hint": { kind: "hint" },
  ".undo": { kind: "undo" },
  ".redo": { kind: "redo" },
  ".resume": { kind: "resume" },
  ".bring-back": { kind: "bringBack" },
  ".try-again": { kind: "tryAgain" },
  ".open-review": { kind: "openReview" },
};

/** The buttons around the board. One that has nothing to do is dimmed, but keeps the focus. */
export function createControls(table: Table): Draw {
  const { root, act, signal } = table;
  for (const [selector, action] of Object.entries(PLAIN_BUTTONS)) {
    for (const button of findAll(root, selector)) {
      button.addEventListener("click", () => act(action));
    }
  }
  const showSize = choiceButtons<Size>(find(root, ".sizes"), (size) =>
    act({ kind: "chooseSize", size }),
  );
  onClick(root, ".look", () => {
    act({ kind: "set", switch: "imageMode", on: !table.view().options.imageMode });
  });
  onClick(root, ".time-attack", () => {
    act({ kind: "chooseMode", mode: table.view().timeLimit ? "classic" : "timeAttack" });
  });
  onClick(root, ".pause", () => {
    act({ kind: table.view().phase.kind === "paused" ? "resume" : "pause" });
  });
  onClick(root, ".open-options", () => openOptions(table));
  onClick(root, ".give-up", async () => {
    const text = "You will see the solution. The game will end, and nothing will be recorded.";
    const question = askFirst({ title: "Give up?", text, action: "Show the solution", signal });
    if (await table.pauseDuring(question)) act({ kind: "giveUp" });
  });

  const part = (selector: string): HTMLElement => find(root, selector);
  const enable = (selector: string, enabled: boolean): void =>
    part(selector).setAttribute("aria-disabled", `${!enabled}`);

  return (view) => {
    const phase = view.phase.kind;
    showSize(view.level.size);
    setText(part(".look span"), view.options.imageMode ? "Number Mode" : "Image Mode");
    part(".time-attack").setAttribute("aria-pressed", `${view.level.mode === "timeAttack"}`);
    part(".shuffle").classList.toggle("primary", !isUnfinished(view));
    setText(part(".hints-left"), `${view.hintsLeft}`);
    part(".hint").setAttribute("aria-label", `Hint, ${view.hintsLeft} left`);
    enable(".hint", phase === "playing" && (view.hintsLeft > 0 || view.hint !== null));
    enable(".undo", view.canUndo);
    enable(".redo", view.canRedo);
    enable(".pause", isUnfinished(view));
    part(".pause").setAttribute("aria-label", phase === "paused" ? "Resume" : "Pause");
    part(".paused").hidden = phase !== "paused";
    part(".give-up").hidden = !isUnfinished(view);
    part(".set-aside").hidden = view.setAside === null;
    setText(part(".set-aside span"), `Set aside: ${view.setAside}`);
  };
}
