import { shortcutFor } from "./keys";

const EDITS = { "ctrl+z": "undo", "ctrl+y": "redo", "ctrl+shift+z": "redo" };

/** Turns off the habits of a web page that an app should not have, and adds one that it should. */
export function feelNative(): void {
  addEventListener("contextmenu", (event) => {
    if (!isInTextField(event)) event.preventDefault();
  });
  addEventListener("dragstart", (event) => event.preventDefault());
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
