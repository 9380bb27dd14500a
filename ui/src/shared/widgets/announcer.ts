import { element } from "../dom";
import { isWebKitGtk, tellOrca } from "../orca";
import { keepClearOfControls } from "./keep-clear";

export const toasts = element("div", "toasts");
toasts.setAttribute("role", "status");
// Each is announced as it comes. A status would be read out whole, with its buttons.
toasts.setAttribute("aria-live", "off");
const announcements = element("div", "visually-hidden announcements");
announcements.setAttribute("role", "log");
// The shell speaks there, and a later Orca must not say it a second time.
if (isWebKitGtk) announcements.setAttribute("aria-live", "off");
addEventListener("resize", placeToasts);

/** Moves the toasts clear of the controls, once whatever else is changing has been drawn. */
export function placeToasts(): void {
  if (toasts.hasChildNodes()) requestAnimationFrame(() => keepClearOfControls(toasts));
}

/** Outside a modal dialog nothing can be clicked or heard, so messages move into the topmost. */
export function raiseMessages(): void {
  const host = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (toasts.parentNode === host) return;
  announcements.replaceChildren();
  host.append(toasts, announcements);
  placeToasts();
}

/** Says something to screen readers only. This is the app's one live region. */
export function announce(text: string): void {
  if (!text) return;
  if (isWebKitGtk) tellOrca(text);
  announcements.append(element("p", "", text));
  if (announcements.childElementCount > 5) announcements.firstElementChild?.remove();
}

/** Shows text, and says it if it has changed in the player's sight. */
export function showAndAnnounce(line: Element, text: string): void {
  if (line.textContent === text) return;
  line.textContent = text;
  if (line.isConnected && !line.closest("[aria-busy]")) announce(text);
}

raiseMessages();
