// A dialog for the shell's slow work. Closing it, in any way, calls the work off.
import type { Task } from "../../bindings/Task";
import { onSignal } from "../backend/commands";
import { find, fromHtml, onClick } from "../dom";
import { type Dialog, openDialog } from "./dialog";
import html from "./progress.html?raw";

/** `done` is how far the work has come already, from 0 to 1. */
export function openProgress(task: Task, title: string, signal: AbortSignal, done = 0): Dialog {
  const body = fromHtml(html);
  const bar = find(body, ".progress");
  const show = (share: number): void => {
    bar.style.setProperty("--progress", `${share}`);
    bar.setAttribute("aria-valuenow", `${Math.round(share * 100)}`);
  };
  bar.setAttribute("aria-label", title);
  show(done);
  const dialog = openDialog({ title, body, signal });
  onClick(body, "button", dialog.close);
  onSignal("progress", (heard) => heard.task === task && show(heard.done), dialog.signal);
  return dialog;
}
