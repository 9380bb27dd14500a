import { copyText } from "../shared/backend/clipboard";
import { find, fromHtml, fromTemplate } from "../shared/dom";
import { say } from "../shared/i18n/messages";
import { announce } from "../shared/widgets/announcer";
import { type Dialog, openDialog } from "../shared/widgets/dialog";
import type { Context } from "./context";
import html from "./notation.html?raw";

/** Offers a board and its moves to copy, and takes pasted ones. */
export function openNotation(context: Context, [board, moves]: readonly string[]): Dialog {
  const { ask, view, signal, pauseDuring } = context;
  const body = fromHtml(html);
  const form = find(body, "form");
  const field = find(form, "textarea", HTMLTextAreaElement);
  const offer = (title: string, name: string, text: string, shown = text): void => {
    const row = fromTemplate(body, "template");
    find(row, "h3").textContent = title;
    find(row, "output").textContent = shown;
    find(row, "button").setAttribute("aria-label", name);
    find(row, "button").addEventListener("click", () => copyText(text));
    form.before(row);
  };
  // A pause hides the board, and so must this.
  const { phase, review, moves: made } = view();
  const isTimed = phase.kind === "playing" && made > 0 && !review;
  const hidden = isTimed ? say("sliding-board-hidden") : undefined;
  if (board) offer(say("sliding-board"), say("sliding-copy-board"), board, hidden);
  if (moves) offer(say("sliding-moves"), say("sliding-copy-moves"), moves);

  const showProblem = (text: string): void => {
    find(form, ".problem").textContent = text;
    if (document.activeElement === field) announce(text);
    field.setAttribute("aria-invalid", `${text !== ""}`);
    field.focus();
  };
  field.autofocus = true;
  field.addEventListener("input", () => showProblem(""));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (await ask({ kind: "paste", text: field.value }, showProblem)) dialog.close();
  });
  const dialog = openDialog({ title: say("sliding-notation"), body, signal });
  void pauseDuring(dialog.closed);
  return dialog;
}
