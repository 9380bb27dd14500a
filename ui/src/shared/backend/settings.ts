import type { Settings } from "../../bindings/Settings";
import { command } from "./commands";
import { useLanguage } from "./language";

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const systemStill = matchMedia("(prefers-reduced-motion: reduce)");
const changes = new EventTarget();
let current: Settings = { volume: 0, muted: true, theme: "system", motion: "system" };
let sending: Promise<unknown> = Promise.resolve();

export function settings(): Settings {
  return current;
}

/** Styles can ask the same with `[data-motion="reduced"]`. */
export function reducedMotion(): boolean {
  return current.motion === "system" ? systemStill.matches : current.motion === "reduced";
}

/** If they bring another language, the screen has been shown afresh when this resolves. */
export async function loadSettings(): Promise<void> {
  current = await command("settings");
  await apply();
}

export function changeSettings(change: Partial<Settings>): Promise<unknown> {
  current = { ...current, ...change };
  void apply();
  // One at a time, so that an earlier change cannot land after a later one.
  const send = (): Promise<unknown> => command("change_settings", { settings: current });
  sending = sending.then(send, send);
  return sending;
}

/** Resolves once every change so far has reached the shell. */
export function settingsSent(): Promise<unknown> {
  return sending.catch(() => {});
}

/** Calls `show` now and after every change. */
export function watchSettings(show: (settings: Settings) => void, signal?: AbortSignal): void {
  show(current);
  changes.addEventListener("change", () => show(current), { signal });
}

function apply(): Promise<unknown> {
  const dark = current.theme === "system" ? systemDark.matches : current.theme === "dark";
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  document.documentElement.dataset.motion = reducedMotion() ? "reduced" : "full";
  changes.dispatchEvent(new Event("change"));
  return useLanguage(current.language);
}

systemDark.addEventListener("change", apply);
systemStill.addEventListener("change", apply);
addEventListener("languagechange", apply);
