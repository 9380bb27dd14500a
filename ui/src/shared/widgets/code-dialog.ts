import { copyText } from "../backend/clipboard";
import { command, Refused } from "../backend/commands";
import { element, find, fromHtml, onClick } from "../dom";
import { say } from "../i18n/messages";
import { navigate } from "../router";
import { announce } from "./announcer";
import html from "./code-dialog.html?raw";
import { type Dialog, openDialog } from "./dialog";

/** Shows a game's code, if there is one, and takes a typed code to whichever game it is for. */
export function openCodeDialog(
  code: string | null,
  signal: AbortSignal,
  whyNoCode?: string,
): Dialog {
  const body = fromHtml(html);
  const field = find(body, "input", HTMLInputElement);
  const problem = find(body, ".problem");
  if (code) {
    find(body, "output").textContent = code;
    onClick(body, ".code-copy", () => copyText(code));
  } else {
    find(body, ".code-share").remove();
    if (whyNoCode) body.prepend(element("p", "", whyNoCode));
    field.autofocus = true;
  }
  const showProblem = (text: string): void => {
    problem.textContent = text;
    if (document.activeElement === field) announce(text);
    field.setAttribute("aria-invalid", `${text !== ""}`);
  };
  field.addEventListener("input", () => showProblem(""));
  find(body, "form").addEventListener("submit", async (event) => {
    event.preventDefault();
    const typed = field.value;
    try {
      const game = await command("game_of_code", { code: typed });
      navigate(game, { kind: "playCode", code: typed });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      showProblem(error.message);
      field.focus();
    }
  });
  return openDialog({ title: say("bar-code"), body, signal });
}
