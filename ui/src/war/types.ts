import type { ActionOf, EventOf } from "../shared/backend/games";

export type Action = ActionOf<"war">;
export type Event = EventOf<"war">;
