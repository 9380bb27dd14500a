// Keys and taps. Where a button does the job, they press it.
import { dialogIsOpen } from "../shared/dialog";
import { element, find } from "../shared/dom";
import { reducedMotion } from "../shared/settings";

const phone = matchMedia("(max-width: 767.98px)");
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
  proceed: (by: "key" | "tap") => void,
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
      proceed("key");
    }
  };
  addEventListener("keydown", onKey, { signal });

  screen.addEventListener("click", (event) => {
    // After a click on a chip or on mute, Space should still draw.
    const clicked = event.target instanceof Element && event.target.closest("button:not(dialog *)");
    if (clicked instanceof HTMLElement && event.detail > 0) clicked.blur();
  });

  const table = find(screen, ".war-table");
  table.addEventListener("click", (event) => {
    if (!phone.matches || !(event.target instanceof Element)) return;
    if (event.target.closest(CONTROLS)?.matches(".war-tap") === false) return;
    if (event.detail > 0) pulse(screen, event);
    proceed("tap");
  });

  const log = find(table, ".war-log-toggle");
  log.addEventListener("click", () => {
    log.setAttribute("aria-expanded", `${log.getAttribute("aria-expanded") !== "true"}`);
  });
}

function pulse(screen: HTMLElement, { clientX, clientY }: MouseEvent): void {
  const ring = element("div", "war-pulse");
  ring.style.translate = `${clientX}px ${clientY}px`;
  screen.append(ring);
  const scale = reducedMotion() ? [0.6, 0.6] : [0.2, 1];
  const fading = ring.animate({ scale, opacity: [1, 0] }, { duration: 420, easing: "ease-out" });
  fading.onfinish = () => ring.remove();
}
