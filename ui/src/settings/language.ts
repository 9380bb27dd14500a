import { changeSettings, watchSettings } from "../shared/backend/settings";
import { LANGUAGES } from "../shared/i18n/languages";

/** Adds each language, in its own name, after the option that follows the system. */
export function offerLanguages(select: HTMLSelectElement, signal: AbortSignal): void {
  const byName = [...LANGUAGES].sort((a, b) => a.name.localeCompare(b.name, "en"));
  for (const { name, tag } of byName) {
    select.add(Object.assign(new Option(name, tag), { lang: tag }));
  }
  select.addEventListener("change", () => changeSettings({ language: select.value || undefined }));
  watchSettings(({ language }) => {
    select.value = LANGUAGES.find(({ tag }) => tag === language)?.tag ?? "";
  }, signal);
}
