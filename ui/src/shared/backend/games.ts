// The types of each game's engine, by the game's name.
import type { Date as CalendarDate } from "../../bindings/Date";
import type { GameName } from "../../bindings/GameName";
import type { Home } from "../../bindings/Home";
import type { Listing } from "../../bindings/Listing";
import type { PlayAction } from "../../bindings/PlayAction";
import type { PlayEvent } from "../../bindings/PlayEvent";
import type { Standing } from "../../bindings/Standing";
import { command } from "./commands";

/** Each game's `entry.ts` adds its `action`, `event`, `view`, `label` and `score`. */
// biome-ignore lint/suspicious/noEmptyInterface: the games fill it
export interface Engines {}

export type ActionOf<Game extends GameName> = PlayAction<Engines[Game]["action"]>;
export type EventOf<Game extends GameName> = PlayEvent<Engines[Game]["event"]>;
export type ViewOf<Game extends GameName> = Engines[Game]["view"];
export type ListingOf<Game extends GameName> = Listing<Engines[Game]["label"]>;
export type StandingOf<Game extends GameName> = Standing<
  Engines[Game]["label"],
  Engines[Game]["score"]
>;

export interface HomeView extends Home {
  games: { [Game in GameName]: StandingOf<Game> };
}

/** The dailies in it are today's, unless a date is given. */
export function askHome(date: CalendarDate | null): Promise<HomeView> {
  return command("home", { date }) as Promise<HomeView>;
}
