import { command } from "../backend/commands";
import { shortcutFor } from "./keys";

const EDITS = { "ctrl+z": "undo", "ctrl+y": "redo", "ctrl+shift+z": "redo" };

/** Turns off the habits of a web page that an app should not have, and adds those that it should. */
export function feelNative(): void {
  addEventListener("contextmenu", (event) => {
    if (!isInTextField(event)) event.preventDefault();
  });
  addEventListener("dragstart", (event) => event.preventDefault());
  // A Mac has its own key for this, in the app's menu.
  addEventListener("keydown", (event) => {
    if (event.key !== "F11" || event.repeat) return;
    event.preventDefault();
    void command("toggle_full_screen");
  });
  // WebKitGTK keeps a field's history, but leaves its keys to the app.
  addEventListener("keydown", (event) => {
    const edit = isInTextField(event) && shortcutFor(event, EDITS);
    if (!edit) return;
    event.preventDefault();
    document.execCommand(edit);
  });
}

function isInTextField({ target }: Event): boolean {
  return target instanceof HTMLInputElement && target.type === "text";
}
