import type { App } from "./app";
import { prepared } from "./data";
import { pickFile } from "./picker";

export const everyGame = () => ({
  sliding: prepared("sliding", "under-way"),
  jigsaw: prepared("jigsaw", "half-done"),
  war: prepared("war", "win"),
});

export async function exportTo(app: App, path: string) {
  await app.go("settings");
  await app.press("Export");
  await pickFile(path);
}

export async function chooseBackup(app: App, path: string) {
  await app.go("settings");
  await app.press("Import");
  await app.press("Choose a file");
  await pickFile(path);
}
