import { find, fromHtml, onClick } from "../dom";
import { type Dialog, openDialog } from "./dialog";
import html from "./name-dialog.html?raw";

export interface Naming {
  title: string;
  name: string;
  /** What it is called when it has no name. */
  blank: string;
  /** In characters. */
  longest: number;
  save(name: string): unknown;
  signal: AbortSignal;
}

export function askForName({ title, name, blank, longest, save, signal }: Naming): Dialog {
  const body = fromHtml(html);
  const field = find(body, "input", HTMLInputElement);
  Object.assign(field, { value: name, placeholder: blank, maxLength: longest });
  field.setAttribute("aria-label", title);
  const dialog = openDialog({ title, body, signal });
  field.select();
  onClick(body, ".rename-cancel", dialog.close);
  body.addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.close();
    // The limit may have cut a character in two.
    save(field.value.replace(/\p{Surrogate}/gu, ""));
  });
  return dialog;
}
