import type { Direction } from "../bindings/sliding/Direction";
import { type Key, type Shortcuts, shortcutFor } from "../shared/input/keys";
import type { Action, State } from "./types";

const nudge = (direction: Direction): Action => ({ kind: "nudge", direction });

const SHORTCUTS: Shortcuts<Action> = {
  arrowup: nudge("up"),
  arrowleft: nudge("left"),
  arrowdown: nudge("down"),
  arrowright: nudge("right"),
  KeyW: nudge("up"),
  KeyA: nudge("left"),
  KeyS: nudge("down"),
  KeyD: nudge("right"),
  space: { kind: "shuffle" },
  h: { kind: "hint" },
  p: { kind: "pause" },
  "ctrl+z": { kind: "undo" },
  "ctrl+y": { kind: "redo" },
  "ctrl+shift+z": { kind: "redo" },
};

/** What the key asks for. "nothing" is a key of the game's that has no work now, and must not scroll. */
export function actionForKey(
  event: Key & { repeat: boolean },
  phase: State,
  dealsBySpace = false,
): Action | "nothing" | undefined {
  const action = shortcutFor(event, SHORTCUTS);
  switch (action?.kind) {
    case "nudge":
      return phase === "free" || phase === "playing" ? action : "nothing";
    case "shuffle":
      if (!dealsBySpace) return undefined;
      return event.repeat ? "nothing" : action;
    case "hint":
      return event.repeat ? "nothing" : action;
    case "pause":
      return event.repeat ? "nothing" : { kind: phase === "paused" ? "resume" : "pause" };
    default:
      return action;
  }
}
