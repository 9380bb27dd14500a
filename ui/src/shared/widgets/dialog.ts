import { element, find, findAll, fromHtml, onClick } from "../dom";
import { describeBy, focusArea } from "../focus";
import { say } from "../i18n/messages";
import { cameIntoView } from "../input/presses";
import { aborted, onAbort, within } from "../lifetime";
import { addLayer } from "../router";
import { raiseMessages } from "./announcer";
import html from "./dialog.html?raw";

export interface DialogOptions {
  title: string;
  /** An element in it with `autofocus` gets the focus. */
  body: Node;
  /** The screen's signal: leaving the screen closes the dialog. */
  signal: AbortSignal;
  /** A class for the dialog, such as "wide". */
  className?: string;
}

export interface Dialog {
  /** Aborts when the dialog closes, however that happens. */
  signal: AbortSignal;
  closed: Promise<void>;
  close(): void;
}

/** Opens a modal dialog, inside the screen so that it takes the screen's colours. */
export function openDialog({ title, body, signal, className }: DialogOptions): Dialog {
  const open = within(signal);
  const close = (): void => open.abort();
  const handle = { signal: open.signal, closed: aborted(open.signal), close };
  if (signal.aborted) return handle;
  const dialog = fromHtml(html) as HTMLDialogElement;
  if (className) dialog.classList.add(className);
  dialog.setAttribute("aria-label", title);
  find(dialog, "h2").textContent = title;
  const content = find(dialog, ".dialog-body");
  content.append(body);
  describeBy(dialog, openingText(content));
  onClick(dialog, ".dialog-close", close);
  dialog.addEventListener("close", close);
  closeOnBackdrop(dialog, close);

  const opener = document.activeElement;
  const screen = find(document, ".screen:not([inert])");
  screen.append(dialog);
  dialog.showModal();
  cameIntoView(dialog);
  if (!dialog.querySelector("[autofocus]")) focusArea(dialog);
  if (content.scrollHeight > content.clientHeight) content.tabIndex = 0;
  raiseMessages();
  addLayer(close, open.signal);
  onAbort(open.signal, () => {
    dialog.close();
    raiseMessages();
    dialog.remove();
    cameIntoView(screen);
    if (opener instanceof HTMLElement && opener !== document.body) giveFocusBack(opener, screen);
  });
  return handle;
}

/** The button that opened a dialog may have gone since. Then play goes on from the board. */
function giveFocusBack(opener: HTMLElement, screen: HTMLElement): void {
  opener.focus({ preventScroll: true });
  for (const area of findAll(screen, "[data-board], main").reverse()) {
    if (!screen.contains(document.activeElement)) focusArea(area);
  }
}

/** What comes before the first control is read out as the dialog opens. Tab leads to the rest. */
function openingText(content: HTMLElement): HTMLElement[] {
  const controls = "button, input, select, textarea, [tabindex]";
  const parts = findAll(content, `p, li, h3, output, ${controls}`).filter(
    (part) => !part.closest("[hidden]"),
  );
  const first = parts.findIndex((part) => part.matches(controls) || part.querySelector(controls));
  return first < 0 ? parts : parts.slice(0, first);
}

/** Only a press that starts on the backdrop counts, not a drag that ends there. */
function closeOnBackdrop(dialog: HTMLDialogElement, close: () => void): void {
  let pressed = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressed = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => {
    if (pressed && event.target === dialog) close();
  });
}

/** Whether keys belong to a dialog, and not to the game under it. */
export function dialogIsOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

export interface Question {
  title: string;
  text: string;
  /** The label of the button that goes ahead. */
  action: string;
  signal: AbortSignal;
}

/** Asks before something that cannot be undone. */
export function askFirst({ title, text, action, signal }: Question): Promise<boolean> {
  const cancel = element("button", "button", say("dialog-cancel"));
  cancel.autofocus = true;
  const proceed = element("button", "button danger", action);
  const buttons = element("div", "dialog-actions", cancel, proceed);
  const dialog = openDialog({
    title,
    body: element("div", "stack", element("p", "", text), buttons),
    signal,
  });
  return new Promise((resolve) => {
    cancel.addEventListener("click", dialog.close);
    proceed.addEventListener("click", () => {
      resolve(true);
      dialog.close();
    });
    onAbort(dialog.signal, () => resolve(false));
  });
}
