import type { Action } from "../bindings/jigsaw/Action";
import type { Event } from "../bindings/jigsaw/Event";
import type { Size } from "../bindings/jigsaw/Size";
import type { View } from "../bindings/jigsaw/View";
import { peekGame, type Session } from "../shared/backend/session";
import { navigate, sectionSignal } from "../shared/router";
import { offerBack } from "../shared/widgets/offer-back";
import { toast } from "../shared/widgets/toast";

export type Engine = Session<Action, Event, View>;

export const SIZE_NAMES: Record<Size, string> = {
  easy: "Easy 4×4",
  medium: "Medium 5×5",
  hard: "Hard 6×6",
  100: "100 pieces",
  250: "250 pieces",
  500: "500 pieces",
  1000: "1,000 pieces",
};

/** Reaches the engine without running the clock. */
export function peek(signal: AbortSignal, show: (view: View) => void = () => {}): Promise<Engine> {
  return peekGame<Action, Event, View>("jigsaw", { signal, show: (_, view) => show(view) });
}

export function goToTable(): void {
  navigate("jigsaw/table");
}

/** If a new puzzle has pushed one aside, says that it is safe and offers it back. */
export function offerSetAside(events: Event[]): void {
  const id = events.find((event) => event.kind === "setAside")?.id;
  if (id === undefined) return;
  // The toast outlives the screen that raised it.
  const signal = sectionSignal();
  const run = async (): Promise<void> => {
    const engine = await peek(new AbortController().signal);
    const reply = await engine.act({ kind: "open", id });
    if (reply?.view.open?.id === id) goToTable();
    else toast("That puzzle has been deleted.");
  };
  offerBack("Your other puzzle is kept in the gallery.", run, signal);
}
