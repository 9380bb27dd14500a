// Export, Import, and taking an import back.
import type { Imported } from "../bindings/Imported";
import type { Omission } from "../bindings/Omission";
import type { Owned } from "../bindings/Owned";
import { sayOwned } from "../players/words";
import { command } from "../shared/backend/commands";
import { report } from "../shared/backend/errors";
import { loadPlayers } from "../shared/backend/players";
import { element } from "../shared/dom";
import { type Message, say, sayMessage } from "../shared/i18n/messages";
import { onAbort } from "../shared/lifetime";
import { navigate, sectionSignal } from "../shared/router";
import { askFirst, openDialog } from "../shared/widgets/dialog";
import { openProgress } from "../shared/widgets/progress";
import { toast } from "../shared/widgets/toast";

/** Null means that nothing changed, and the player knows why. */
async function watched<Result>(
  title: string,
  signal: AbortSignal,
  work: () => Promise<Result | null>,
): Promise<Result | null> {
  const dialog = openProgress("transfer", title, signal);
  let ended = false;
  onAbort(dialog.signal, () => ended || command("cancel", { task: "transfer" }).catch(report));
  const outcome = await work().catch((error: unknown) => ({ error }));
  ended = true;
  dialog.close();
  if (outcome instanceof Object && "error" in outcome) report(outcome.error);
  else return outcome;
  return null;
}

function showOmissions(
  text: string,
  omissions: Owned<Omission>[],
  signal: AbortSignal,
): Promise<void> {
  const lines = omissions.map((omission) => element("li", "", sayOwned(omission)));
  const done = element("button", "button primary", say("omitted-understood"));
  const parts = [element("ul", "omissions", ...lines), element("p", "", text)];
  const body = element("div", "stack", ...parts, element("div", "dialog-actions", done));
  const dialog = openDialog({ title: say("omitted-title"), body, signal });
  done.addEventListener("click", dialog.close);
  return dialog.closed;
}

export async function exportEverything(signal: AbortSignal): Promise<void> {
  const exported = await watched(say("export-busy"), signal, () => command("export_everything"));
  if (!exported) return;
  const { name, omissions } = exported;
  if (omissions.length === 0) toast(say("export-done", { name }));
  else await showOmissions(say("export-partly-done", { name }), omissions, sectionSignal());
}

export async function importEverything(signal: AbortSignal): Promise<void> {
  const agreed = await askFirst({
    title: say("import-question"),
    text: say("import-warning"),
    action: say("import-choose"),
    signal,
  });
  const file =
    agreed && (await watched(say("import-busy"), signal, () => command("import_everything")));
  if (!file) return;
  const { name, imported } = file;
  const isWhole = imported.omissions.length === 0;
  await startAfresh(
    { id: isWhole ? "import-done" : "import-partly-done", args: { name } },
    imported,
  );
}

export async function restoreEarlierState(number: number, signal: AbortSignal): Promise<void> {
  const restore = () => command("restore_earlier_state", { number });
  const restored = await watched(say("restore-busy"), signal, restore);
  if (restored) await startAfresh({ id: "restore-done" }, restored);
}

/** Whatever screen is open shows a game that has just been replaced. */
async function startAfresh(done: Message, { earlierState, omissions }: Imported): Promise<void> {
  await loadPlayers();
  // Only now, as the language may have changed.
  const text = sayMessage(done);
  if (omissions.length > 0) await showOmissions(text, omissions, sectionSignal());
  navigate("");
  // Once the player has left the home screen, an Undo would cost the play since.
  const signal = sectionSignal();
  const action = {
    label: say("import-undo"),
    run: () => restoreEarlierState(earlierState, signal),
  };
  toast(text, { action, sticky: true, signal });
}
