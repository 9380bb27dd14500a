// Keys and taps. Where a button does the job, they press it.

import { reducedMotion } from "../shared/backend/settings";
import { element, find } from "../shared/dom";
import { onGameKey, type Shortcuts, shortcutFor } from "../shared/input/keys";
import { onAbort } from "../shared/lifetime";
import { switchedLayer } from "../shared/router";
import { flourish } from "../shared/timeline";
import type { Prompt } from "./pace";

export const phone = matchMedia("(max-width: 767.98px)");
const CONTROLS = "button, dialog, .war-bets, .war-log, .war-ending";

const BUTTONS: Shortcuts<string> = {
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
  onGameKey(screen, signal, (event) => {
    const shortcut = shortcutFor(event, BUTTONS);
    if (shortcut) {
      const button = find(screen, shortcut);
      if (button.offsetParent && !event.repeat) button.click();
    } else if (shortcutFor(event, { space: true, enter: true })) {
      // A bet that is already chosen has nothing to add, so there too the key draws.
      const ownsKey = 'button:not(.war-bets [aria-pressed="true"], .war-draw, .war-tap)';
      if (event.target instanceof Element && event.target.matches(ownsKey)) return;
      event.preventDefault();
      proceed(event.repeat ? "heldKey" : "key");
    }
  });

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
