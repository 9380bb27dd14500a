// Shortcuts that work on every keyboard layout.

export type Key = Pick<
  KeyboardEvent,
  "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey"
>;

/**
 * What each key means. A name is one of these:
 * - a letter, "h": the key that types it, or on a layout without Latin letters the one in its place
 * - a place, "KeyW": that key whatever it types, for a cluster such as WASD
 * - a digit, "3": that key of the top row, with or without Shift, or of the number pad
 * - any other key's own name in small letters: "arrowup", "enter", "+", and "space"
 * - one of those after "ctrl+" or "ctrl+shift+". Command counts as Ctrl.
 */
export type Shortcuts<Meaning> = Readonly<Record<string, Meaning>>;

/** What the key means, if anything. A key with Alt is the system's. */
export function shortcutFor<Meaning>(
  event: Key,
  shortcuts: Shortcuts<Meaning>,
): Meaning | undefined {
  if (event.altKey) return undefined;
  const held = event.ctrlKey || event.metaKey ? (event.shiftKey ? "ctrl+shift+" : "ctrl+") : "";
  const name = namesOf(event).find((name) => Object.hasOwn(shortcuts, held + name));
  return name === undefined ? undefined : shortcuts[held + name];
}

/** The best claim first: French has its minus on the 6, and a game that uses both means minus. */
function namesOf({ key, code }: Key): string[] {
  const typed = key === " " ? "space" : key.toLowerCase();
  const isLatin = /^[!-~]+$/.test(typed) && typed !== "dead";
  const [, letter, digit] = /^Key(.)$|^Digit(.)$/.exec(code) ?? [];
  const inItsPlace = digit ?? (isLatin ? undefined : letter?.toLowerCase());
  return inItsPlace ? [code, typed, inItsPlace] : [code, typed];
}

/**
 * Gives a game the keys that no dialog or control has taken, until `signal` aborts. Space never
 * scrolls, and a button in `screen` that is clicked does not keep the keys for itself.
 */
export function onGameKey(
  screen: HTMLElement,
  signal: AbortSignal,
  handle: (event: KeyboardEvent) => void,
): void {
  const onKey = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
    handle(event);
    const isOnControl = event.target instanceof Element && event.target.matches("button, input");
    if (event.key === " " && !isOnControl) event.preventDefault();
  };
  // On the document, so that a game can claim Escape before the router does.
  document.addEventListener("keydown", onKey, { signal });

  const dropFocus = ({ target, detail }: MouseEvent): void => {
    if (detail > 0 && target instanceof Element) {
      target.closest<HTMLElement>("button:not(dialog *)")?.blur();
    }
  };
  // Before the button's own work, or a dialog that it opens would hand the focus back to it.
  screen.addEventListener("click", dropFocus, { capture: true, signal });
}
