import { command } from "../shared/backend";
import { askFirst } from "../shared/dialog";
import { navigate } from "../shared/router";
import { loadSettings } from "../shared/settings";
import { toast } from "../shared/toast";

export async function exportEverything(): Promise<void> {
  const name = await command<string | null>("export_everything");
  if (name !== null) toast(`Everything is exported to “${name}”.`);
}

export async function importEverything(signal: AbortSignal): Promise<void> {
  const agreed = await askFirst({
    title: "Import a backup?",
    text: "Its games, records and settings will replace those on this device. Its photos will join yours.",
    action: "Choose a file",
    signal,
  });
  const name = agreed ? await command<string | null>("import_everything") : null;
  if (name === null) return;
  await loadSettings();
  navigate("");
  toast(`Everything in “${name}” is imported.`);
}
