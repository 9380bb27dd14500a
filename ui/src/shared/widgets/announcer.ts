import { element } from "../dom";
import { keepClearOfControls } from "./keep-clear";

export const toasts = element("div", "toasts");
toasts.setAttribute("role", "status");
const announcements = element("div", "visually-hidden announcements");
announcements.setAttribute("role", "log");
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

/** Says something to screen readers only. */
export function announce(text: string): void {
  announcements.append(element("p", "", text));
  if (announcements.childElementCount > 5) announcements.firstElementChild?.remove();
}

raiseMessages();
