import { changeSettings, settings, watchSettings } from "../backend/settings";
import { find, fromHtml, onClick } from "../dom";
import { say } from "../i18n/messages";
import { goUp, navigate, routeDepth } from "../router";
import html from "./app-bar.html?raw";
import { openCodeDialog } from "./code-dialog";
import { type Dialog, openDialog } from "./dialog";

export interface AppBarOptions {
  title: string;
  /** The HTML of say("bar-help"). */
  help: string;
  signal: AbortSignal;
  /** The code of the game on screen, or null when it has none. Leave it out for no code button. */
  code?(): string | null;
  /** Shown in place of a code that the player would expect to find. */
  whyNoCode?: string;
  /** The screen's own icon buttons. */
  extras?: Node[];
  /** Called when the bar covers the screen with a dialog, so that a game can pause. */
  onDialog?(dialog: Dialog): void;
}

/** The top of every screen: the way home, the title, help and mute. */
export function appBar({
  title,
  help,
  signal,
  code,
  whyNoCode,
  extras,
  onDialog,
}: AppBarOptions): HTMLElement {
  const bar = fromHtml(html);
  find(bar, "h1").textContent = title;
  find(bar, ".bar-extras").append(...(extras ?? []));
  const offer = (selector: string, wanted: boolean, handle: () => unknown): void => {
    if (wanted) onClick(bar, selector, handle);
    else find(bar, selector).remove();
  };
  const opened = (dialog: Dialog): void => onDialog?.(dialog);
  offer(".bar-home", routeDepth() > 0, () => navigate(""));
  offer(".bar-up", routeDepth() > 1, goUp);
  offer(".bar-code", code !== undefined, () =>
    opened(openCodeDialog(code?.() ?? null, signal, whyNoCode)),
  );
  onClick(bar, ".bar-help", () => {
    opened(openDialog({ title: say("bar-help"), body: fromHtml(help), signal, className: "help" }));
  });
  const mute = find(bar, ".bar-mute");
  mute.addEventListener("click", () => changeSettings({ muted: !settings().muted }));
  watchSettings(({ muted }) => mute.setAttribute("aria-pressed", `${muted}`), signal);
  return bar;
}
