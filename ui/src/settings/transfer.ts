import { command } from "../shared/backend/commands";
import { loadSettings } from "../shared/backend/settings";
import { element } from "../shared/dom";
import { navigate } from "../shared/router";
import { askFirst, openDialog } from "../shared/widgets/dialog";
import { toast } from "../shared/widgets/toast";

/** Runs a command that asks for a file. It gives the file's name, or null if none was chosen. */
async function withFile(name: string, title: string, signal: AbortSignal): Promise<string | null> {
  const body = element("p", "", "Choose the file. With many photos, the rest can take a minute.");
  const dialog = openDialog({ title, body, signal });
  return command<string | null>(name).finally(dialog.close);
}

/** Whatever screen is open shows a game that has just been replaced. */
async function startAfresh(): Promise<void> {
  await loadSettings();
  navigate("");
}

export async function exportEverything(signal: AbortSignal): Promise<void> {
  const name = await withFile("export_everything", "Exporting…", signal);
  if (name !== null) toast(`Everything is exported to “${name}”.`);
}

export async function importEverything(signal: AbortSignal): Promise<void> {
  const agreed = await askFirst({
    title: "Import a backup?",
    text: "Its games, records and settings will replace those on this device. Its photos will join yours.",
    action: "Choose a file",
    signal,
  });
  const name = agreed ? await withFile("import_everything", "Importing…", signal) : null;
  if (name === null) return;
  await startAfresh();
  const action = { label: "Undo", run: () => command("undo_import").then(startAfresh) };
  toast(`Everything in “${name}” is imported.`, { action, sticky: true });
}
