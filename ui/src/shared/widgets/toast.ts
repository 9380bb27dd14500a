import { find, findAll, fromHtml, onClick } from "../dom";
import { say, sentences } from "../i18n/messages";
import { guardUntilStill } from "../input/presses";
import { onAbort, within } from "../lifetime";
import { announce, placeToasts, toasts } from "./announcer";
import html from "./toast.html?raw";

export interface ToastOptions {
  /** An offer such as "Bring it back". */
  action?: { label: string; run(): unknown };
  /** Stays until it is dismissed. */
  sticky?: boolean;
  /** Takes the toast away early. */
  signal?: AbortSignal;
}

const MOST_AT_ONCE = 3;

export function toast(text: string, { action, sticky, signal }: ToastOptions = {}): HTMLElement {
  const shown = signal ? within(signal) : new AbortController();
  const note = fromHtml(html);
  find(note, "p").textContent = text;
  note.classList.toggle("sticky", sticky === true);
  onClick(note, ".toast-dismiss", () => shown.abort());
  const offer = find(note, ".toast-action");
  if (action) {
    offer.textContent = action.label;
    offer.addEventListener("click", () => {
      shown.abort();
      action.run();
    });
  } else {
    offer.remove();
  }

  const passing = findAll(toasts, ".toast:not(.sticky)");
  for (const old of findAll(toasts, ".toast")) {
    const crowded = passing.length >= MOST_AT_ONCE && old === passing[0];
    if (crowded || find(old, "p").textContent === text) find(old, ".toast-dismiss").click();
  }
  toasts.append(note);
  announce(sentences(text, action && say("toast-offer-spoken", { offer: action.label })));
  placeToasts();
  guardUntilStill(note);

  const readingMillis = 2500 + text.length * 50 + (action ? 4000 : 0);
  const expire = (): void => {
    if (note.matches(":hover, :focus-within")) timer = window.setTimeout(expire, 1000);
    else shown.abort();
  };
  let timer = sticky ? undefined : window.setTimeout(expire, readingMillis);
  onAbort(shown.signal, () => {
    clearTimeout(timer);
    note.remove();
  });
  return note;
}
