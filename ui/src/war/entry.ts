import type { Action } from "../bindings/war/Action";
import type { Event } from "../bindings/war/Event";
import type { Label } from "../bindings/war/Label";
import type { Score } from "../bindings/war/Score";
import type { View } from "../bindings/war/View";
import { mayBet } from "../shared/backend/players";
import type { GameEntry } from "../shared/game-entry";
import { say } from "../shared/i18n/messages";
import cover from "./cover.svg?raw";

declare module "../shared/backend/games" {
  interface Engines {
    war: { action: Action; event: Event; view: View; label: Label; score: Score };
  }
}

export const war: GameEntry<"war"> = {
  name: "war",
  title: () => say("war-title"),
  tagline: () => say("war-tagline"),
  daily: () => (mayBet() ? say("war-daily") : say("war-plain-daily")),
  cover,
  labelText: ({ mode, twoPlayers, round, cards }) =>
    say("war-label", { mode: twoPlayers ? "two" : mode, round, ...cards }),
  scoreText: ({ points, winner, cards }) =>
    points === null
      ? say("war-plain-score", { winner: winner ?? "nobody", ...cards })
      : say("war-score", { points, winner: winner ?? "nobody", ...cards }),
  screen: async () => (await import("./screen")).warScreen,
  options: async (signal) => (await import("./options")).settingsRows(signal),
};
