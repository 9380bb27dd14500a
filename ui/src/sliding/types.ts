import type { View } from "../bindings/sliding/View";
import type { ActionOf, EventOf } from "../shared/backend/games";

export type Action = ActionOf<"sliding">;
export type Event = EventOf<"sliding">;
export type { View };

/** The board's phase, or that it is paused. */
export type State = View["phase"]["kind"] | "paused";

export function stateOf({ phase, paused }: View): State {
  return paused ? "paused" : phase.kind;
}

/** Sends an action to the engine, after all earlier ones. */
export type Act = (action: Action) => Promise<unknown>;

/** Brings one part of the screen up to date. */
export type Draw = (view: View) => void;
