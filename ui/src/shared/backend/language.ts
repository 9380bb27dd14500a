// Puts the page and the shell's dialogs into a language.
import { chooseLanguage } from "../i18n/languages";
import { loadLanguage, say } from "../i18n/messages";
import { command } from "./commands";

let inUse: string | undefined;
let changing: Promise<unknown> = Promise.resolve();
let redraw = async (): Promise<void> => {};

/** `show` must replace all the words on the screen. */
export function onLanguageChange(show: typeof redraw): void {
  redraw = show;
}

/** Resolves once the screen is in that language, or with none chosen in the system's. */
export function useLanguage(chosen: string | undefined): Promise<unknown> {
  const change = async (): Promise<void> => {
    const language = chooseLanguage(chosen, navigator.languages);
    if (inUse === `${language.locale}`) return;
    await loadLanguage(language);
    inUse = `${language.locale}`;
    document.documentElement.lang = language.locale.baseName;
    document.documentElement.dir = language.direction;
    void wordDialogs();
    await redraw();
  };
  // One at a time, so that the last choice is the one that stays.
  changing = changing.then(change, change);
  return changing;
}

function wordDialogs(): Promise<unknown> {
  const words = {
    choosePhoto: say("system-choose-photo"),
    pictures: say("system-pictures"),
    allFiles: say("system-all-files"),
    import: say("system-import"),
    export: say("system-export"),
    alreadyOpen: say("system-already-open"),
    understood: say("system-understood"),
  };
  return command("word_dialogs", { words });
}
