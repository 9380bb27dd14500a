import { element } from "../../shared/dom";
import { say } from "../../shared/i18n/messages";
import { openDialog } from "../../shared/widgets/dialog";
import type { Context } from "../context";

/** Shuffles first if there is no game, and asks first if the player has a record to lose. */
export async function startCoach(context: Context): Promise<void> {
  const { act, view } = context;
  if (view().phase.kind !== "playing") await act({ kind: "shuffle" });
  if (view().setsRecords && view().moves > 0 && !(await agrees(context))) return;
  if (view().paused) await act({ kind: "resume" });
  await act({ kind: "startCoach" });
}

async function agrees({ signal, pauseDuring }: Context): Promise<boolean> {
  const cancel = element("button", "button", say("dialog-cancel"));
  const start = element("button", "button primary", say("sliding-coach-start"));
  start.autofocus = true;
  const text = element("p", "", say("sliding-coach-warning"));
  const body = element("div", "stack", text, element("div", "dialog-actions", cancel, start));
  const dialog = openDialog({ title: say("sliding-coach-question"), body, signal });
  let agreed = false;
  cancel.addEventListener("click", dialog.close);
  start.addEventListener("click", () => {
    agreed = true;
    dialog.close();
  });
  await pauseDuring(dialog.closed);
  return agreed;
}
