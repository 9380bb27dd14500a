import type { ActionOf, EventOf, ViewOf } from "../shared/backend/games";
import { peekGame, type Session } from "../shared/backend/session";
import { offerBack } from "../shared/plays/set-aside";
import { navigate } from "../shared/router";

export type Engine = Session<"jigsaw">;
export type Action = ActionOf<"jigsaw">;
export type Event = EventOf<"jigsaw">;

/** Those of the puzzle that is on its way to the table. */
let opening: Event[] = [];

/** Reaches the engine without running the clock. */
export function peek(
  signal: AbortSignal,
  show?: (view: ViewOf<"jigsaw">) => void,
): Promise<Engine> {
  const showChange = (events: Event[], view: ViewOf<"jigsaw">): void => {
    if (events[0]?.kind !== "answered") show?.(view);
  };
  return peekGame("jigsaw", { signal, show: showChange });
}

export function goToTable(): void {
  navigate("jigsaw/table");
}

/** Goes to the puzzle that these events began. */
export function goToNewPuzzle(events: Event[]): void {
  opening = events;
  goToTable();
}

/** If this table's puzzle has pushed one aside, says that it is safe and offers it back. */
export function offerSetAside(engine: Engine, signal: AbortSignal): void {
  const bringBack = async (id: number): Promise<void> => {
    if (await engine.act({ kind: "bringBack", id })) goToTable();
  };
  offerBack(opening, bringBack, signal);
  opening = [];
}
