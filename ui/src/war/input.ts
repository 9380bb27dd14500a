// Keys and taps. Where a button does the job, they press it.

import type { Side } from "../bindings/war/Side";
import { reducedMotion } from "../shared/backend/settings";
import { element, find } from "../shared/dom";
import { onGameKey, type Shortcuts, shortcutFor } from "../shared/input/keys";
import { onAbort } from "../shared/lifetime";
import { switchedLayer } from "../shared/router";
import { flourish } from "../shared/timeline";
import { SIDES, seat } from "./board";
import { drumming } from "./drumming";
import type { Pace, Prompt } from "./pace";

export const phone = matchMedia("(max-width: 767.98px)");
const CONTROLS = "button, dialog, .war-bets, .war-log, .war-ending, .war-ladder";

const BUTTONS: Shortcuts<string> = {
  p: ".war-pause",
  f: ".war-fast",
  w: '.war-calls [value="win"]',
  l: '.war-calls [value="loss"]',
  ...Object.fromEntries([0, 1, 2, 3, 4, 5].map((key) => [key, `.war-chips [value="${key}"]`])),
};

/** In Tactics, and when the question is "Who wins?". */
const CHOICES: Shortcuts<string> = {
  ...Object.fromEntries([1, 2, 3].map((key) => [key, `.war-hand > button:nth-child(${key})`])),
  arrowleft: '.war-answer[data-side="computer"]',
  arrowright: '.war-answer[data-side="player"]',
  arrowup: ".war-same",
  arrowdown: ".war-same",
};

/** By place, so that they are at the two ends of any keyboard. */
const PILES: Shortcuts<string> = {
  KeyA: '.war-seat[data-side="player"] .war-press',
  KeyL: '.war-seat[data-side="computer"] .war-press',
};

const sideAt = (target: Element): Side | undefined =>
  SIDES.find((side) => seat(find(document, ".war-table"), side).contains(target));

export function listen(screen: HTMLElement, signal: AbortSignal, pace: Pace): void {
  const table = find(screen, ".war-table");
  const isRoll = drumming();
  const proceed = (by: Prompt, { timeStamp }: Event): void =>
    pace.proceed(isRoll(timeStamp) && pace.playedByHand ? "repeat" : by);

  onGameKey(screen, signal, (event) => {
    const button = [PILES, CHOICES, BUTTONS]
      .flatMap((shortcuts) => shortcutFor(event, shortcuts) ?? [])
      .map((selector) => find(screen, selector))
      .find((it) => it.offsetParent);
    if (button) {
      event.preventDefault();
      if (!event.repeat) button.click();
    } else if (shortcutFor(event, { space: true, enter: true })) {
      // A bet that is already chosen has nothing to add, so there too the key draws.
      const ownsKey = 'button:not(.war-bets [aria-pressed="true"], .war-draw, .war-tap)';
      const isOwned = event.target instanceof Element && event.target.matches(ownsKey);
      if (isOwned && !event.repeat) return;
      event.preventDefault();
      if (event.repeat) pace.proceed("repeat");
      else proceed("key", event);
    }
  });

  onTap(table, (target, event) => {
    const side = sideAt(target);
    if (side && table.matches(".two")) return pace.pressPile(side);
    if (target.closest(CONTROLS)?.matches(".war-tap") === false) return;
    const isFelt = phone.matches || event.pointerType === "touch";
    if (!isFelt && side !== "player") return;
    if (pace.playedByHand) pulse(screen, event);
    proceed("tap", event);
  });

  table.addEventListener("click", (event) => {
    const { target, detail } = event;
    if (!(target instanceof Element)) return;
    if (target.closest(".war-draw")) return proceed("button", event);
    // A click that no pointer made is a key's or a screen reader's.
    if (detail > 0) return;
    const side = target.matches(".war-press") && sideAt(target);
    if (side) pace.pressPile(side);
    else if (target.matches(".war-tap")) proceed("tap", event);
  });

  foldLog(table, signal);
}

/** Hears each finger for itself, since a webview sends no click while two are down. */
function onTap(table: HTMLElement, tapped: (target: Element, event: PointerEvent) => void): void {
  const down = new Map<number, Element>();
  table.addEventListener("pointerdown", ({ pointerId, target, button }) => {
    if (button === 0 && target instanceof Element) down.set(pointerId, target);
  });
  table.addEventListener("pointercancel", ({ pointerId }) => down.delete(pointerId));
  table.addEventListener("pointerup", (event) => {
    const target = down.get(event.pointerId);
    if (down.delete(event.pointerId) && target?.isConnected) tapped(target, event);
  });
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
