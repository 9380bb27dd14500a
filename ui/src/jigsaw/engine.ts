import type { Action } from "../bindings/jigsaw/Action";
import type { Event } from "../bindings/jigsaw/Event";
import type { View } from "../bindings/jigsaw/View";
import { peekGame, type Session } from "../shared/backend/session";
import { say } from "../shared/i18n/messages";
import { navigate } from "../shared/router";
import { offerBack } from "../shared/widgets/offer-back";

export type Engine = Session<Action, Event, View>;

/** The puzzle that the one on its way to the table has pushed aside. */
let setAside: number | undefined;

/** Reaches the engine without running the clock. */
export function peek(signal: AbortSignal, show: (view: View) => void = () => {}): Promise<Engine> {
  return peekGame<Action, Event, View>("jigsaw", { signal, show: (_, view) => show(view) });
}

export function goToTable(): void {
  navigate("jigsaw/table");
}

/** Goes to the puzzle that these events began. */
export function goToNewPuzzle(events: Event[]): void {
  setAside = events.find((event) => event.kind === "setAside")?.id;
  goToTable();
}

/** If this table's puzzle has pushed one aside, says that it is safe and offers it back. */
export function offerSetAside(engine: Engine, signal: AbortSignal): void {
  const id = setAside;
  setAside = undefined;
  if (id === undefined) return;
  const bringBack = async (): Promise<void> => {
    if (await engine.act({ kind: "open", id })) goToTable();
  };
  offerBack(say("jigsaw-set-aside"), bringBack, signal);
}
