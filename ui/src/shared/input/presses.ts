// A press reaches only what the player could see when they began it.
//
// The second half of a double press is dropped if the button under the first has gone, or if it
// lands on something that `cameIntoView` since. Presses elsewhere are never held up, and neither
// are repeated presses on something that stays.

/** From letting go to pressing again. */
const DOUBLE_PRESS_MILLIS = 400;
const DOUBLE_PRESS_PIXELS = 32;
/** A longer gap than a player leaves who is tapping along. */
const STILL_MILLIS = 700;

interface Press {
  x: number;
  y: number;
  /** When it began, and then when it ended. */
  time: number;
  button: Element | null;
  /** What has come into view since it began. */
  unseen: WeakSet<EventTarget>;
}

let last: Press | undefined;
/** Where Enter or Space last went down. */
let entered: EventTarget | null = null;
let isDropping = false;
let stillness: number | undefined;

/** Installs the guard, ahead of every other listener. */
export function guardPresses(): void {
  const first = { capture: true };
  addEventListener("pointerdown", onPointerDown, first);
  addEventListener("pointerup", onPointerUp, first);
  addEventListener("mousedown", (event) => isDropping && drop(event), first);
  addEventListener("click", onClick, first);
  addEventListener("dblclick", onClick, first);
  addEventListener("keydown", onKeyDown, first);
}

/**
 * Call it when `area` appears or is uncovered. Screens and dialogs do so themselves, and a button
 * that vanishes when pressed needs nothing, unless it is a piece inside a `[data-play-area]`.
 */
export function cameIntoView(area: Element): void {
  last?.unseen.add(area);
}

/**
 * For what appears under a hand that is still playing, such as a result: `area` takes no press,
 * Enter or Space until the player has stopped for a moment.
 */
export function guardUntilStill(area: Element): void {
  cameIntoView(area);
  area.classList.add("guarded");
  awaitStillness();
}

function awaitStillness(): void {
  clearTimeout(stillness);
  stillness = window.setTimeout(() => {
    for (const area of document.querySelectorAll(".guarded")) area.classList.remove("guarded");
  }, STILL_MILLIS);
}

function onPointerDown(event: PointerEvent): void {
  if (!event.isPrimary) return;
  awaitStillness();
  isDropping = closest(event, ".guarded") !== null || (!!last && isStraySecond(event, last));
  if (isDropping) {
    drop(event);
  } else {
    const button = closest(event, "button:not([data-play-area] *)");
    const { clientX: x, clientY: y, timeStamp: time } = event;
    last = { x, y, time, button, unseen: new WeakSet() };
  }
}

function onPointerUp(event: PointerEvent): void {
  if (last && event.isPrimary && !isDropping) last.time = event.timeStamp;
}

/** A finger's click goes to whatever is there when it lifts. Keys click with no `detail`. */
function onClick(event: MouseEvent): void {
  if (event.detail === 0) return;
  if (isDropping || (last && follows(event, last) && isUnseen(event, last))) drop(event);
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key !== "Enter" && event.key !== " ") return;
  awaitStillness();
  if (!event.repeat) entered = event.target;
  // A held key would go on to press each button that the focus is handed to.
  const hasStrayed = event.target !== entered && closest(event, "button") !== null;
  if (hasStrayed || closest(event, ".guarded")) drop(event);
}

function isStraySecond(event: PointerEvent, first: Press): boolean {
  const { x, y, button } = first;
  const isNear = Math.hypot(event.clientX - x, event.clientY - y) < DOUBLE_PRESS_PIXELS;
  if (!isNear || !follows(event, first)) return false;
  return isUnseen(event, first) || button?.contains(document.elementFromPoint(x, y)) === false;
}

function follows(event: Event, press: Press): boolean {
  return event.timeStamp - press.time < DOUBLE_PRESS_MILLIS;
}

function isUnseen(event: Event, press: Press): boolean {
  return event.composedPath().some((target) => press.unseen.has(target));
}

function closest({ target }: Event, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
