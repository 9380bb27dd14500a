import type { Direction } from "../bindings/sliding/Direction";
import type { Action, View } from "./types";

const DIRECTIONS: Record<string, Direction> = {
  arrowup: "up",
  arrowdown: "down",
  arrowleft: "left",
  arrowright: "right",
  w: "up",
  s: "down",
  a: "left",
  d: "right",
};

type Key = Pick<KeyboardEvent, "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">;

/** On a keyboard without Latin letters, a key goes by the one that is usually in its place. */
function nameOf({ key, code }: Key): string {
  return (/^[ -~]+$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
}

export function actionForKey(event: Key, phase: View["phase"]["kind"]): Action | undefined {
  const name = nameOf(event);
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    if (name === "z") return { kind: event.shiftKey ? "redo" : "undo" };
    return name === "y" ? { kind: "redo" } : undefined;
  }
  if (name === "h") return { kind: "hint" };
  if (name === "p") return { kind: phase === "paused" ? "resume" : "pause" };
  const direction = DIRECTIONS[name];
  // Once the tiles are still, the arrows go back to scrolling.
  return direction && (phase === "free" || phase === "playing")
    ? { kind: "nudge", direction }
    : undefined;
}
