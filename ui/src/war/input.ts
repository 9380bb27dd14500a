// Keys and taps. Where a button does the job, they press it.

import { reducedMotion } from "../shared/backend/settings";
import { element, find } from "../shared/dom";
import { onAbort } from "../shared/lifetime";
import { switchedLayer } from "../shared/router";
import { flourish } from "../shared/timeline";
import { dialogIsOpen } from "../shared/widgets/dialog";

export type Prompt = "key" | "heldKey" | "tap" | "button";

export const phone = matchMedia("(max-width: 767.98px)");
const CONTROLS = "button, dialog, .war-bets, .war-log, .war-ending";

const SHORTCUTS: Record<string, string> = {
  p: ".war-pause",
  f: ".war-fast",
  w: '.war-calls [value="win"]',
  l: '.war-calls [value="loss"]',
  ...Object.fromEntries([0, 1, 2, 3, 4, 5].map((key) => [key, `.war-chips [value="${key}"]`])),
};

/** `proceed` does whatever comes next: it draws, skips the deal or resumes. */
export function listen(
  screen: HTMLElement,
  signal: AbortSignal,
  proceed: (by: Prompt) => void,
): void {
  const onKey = (event: KeyboardEvent): void => {
    if (dialogIsOpen() || event.ctrlKey || event.metaKey || event.altKey) return;
    const shortcut = SHORTCUTS[event.key.toLowerCase()];
    if (shortcut) {
      const button = find(screen, shortcut);
      if (button.offsetParent && !event.repeat) button.click();
    } else if (event.key === " " || event.key === "Enter") {
      // A bet that is already chosen has nothing to add, so there too the key draws.
      const ownsKey = 'button:not(.war-bets [aria-pressed="true"], .war-draw, .war-tap)';
      if (event.target instanceof Element && event.target.matches(ownsKey)) return;
      event.preventDefault();
      proceed(event.repeat ? "heldKey" : "key");
    }
  };
  addEventListener("keydown", onKey, { signal });

  // After a click on a chip or on help, Space should still draw. This comes before the button's own
  // work, or a dialog would hand the focus back to it.
  const dropFocus = (event: MouseEvent): void => {
    const clicked = event.target instanceof Element && event.target.closest("button:not(dialog *)");
    if (clicked instanceof HTMLElement && event.detail > 0) clicked.blur();
  };
  screen.addEventListener("click", dropFocus, { capture: true });

  const table = find(screen, ".war-table");
  table.addEventListener("click", (event) => {
    if (!phone.matches || !(event.target instanceof Element)) return;
    if (event.target.closest(CONTROLS)?.matches(".war-tap") === false) return;
    if (event.detail > 0) pulse(screen, event);
    proceed("tap");
  });

  foldLog(table, signal);
}

function foldLog(table: HTMLElement, signal: AbortSignal): void {
  const toggle = find(table, ".war-log-toggle");
  const setLayer = switchedLayer(() => setOpen(false), signal);
  const setOpen = (isOpen: boolean): void => {
    setLayer(isOpen);
    toggle.setAttribute("aria-expanded", `${isOpen}`);
  };
  toggle.addEventListener("click", () => setOpen(toggle.getAttribute("aria-expanded") !== "true"));
  // A wider table has no fold, and Back must not be spent on one that cannot be seen.
  onResize(table, signal, () => setOpen(false));
}

export function onResize(table: HTMLElement, signal: AbortSignal, resized: () => void): void {
  let last: string | undefined;
  const sizes = new ResizeObserver(() => {
    const size = `${table.offsetWidth}×${table.offsetHeight}`;
    if (size !== (last ?? size)) resized();
    last = size;
  });
  sizes.observe(table);
  onAbort(signal, () => sizes.disconnect());
}

function pulse(screen: HTMLElement, { clientX, clientY }: MouseEvent): void {
  const ring = element("div", "war-pulse");
  ring.style.translate = `${clientX}px ${clientY}px`;
  screen.append(ring);
  const scale = reducedMotion() ? [0.6, 0.6] : [0.2, 1];
  const fading = flourish(ring, { scale, opacity: [1, 0] }, { duration: 420, easing: "ease-out" });
  fading.onfinish = () => ring.remove();
}
