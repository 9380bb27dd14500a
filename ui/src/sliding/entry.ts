import type { Action } from "../bindings/sliding/Action";
import type { Event } from "../bindings/sliding/Event";
import type { Label } from "../bindings/sliding/Label";
import type { Score } from "../bindings/sliding/Score";
import type { View } from "../bindings/sliding/View";
import type { GameEntry } from "../shared/game-entry";
import { clockText } from "../shared/i18n/format";
import { say } from "../shared/i18n/messages";
import cover from "./cover.svg?raw";

declare module "../shared/backend/games" {
  interface Engines {
    sliding: { action: Action; event: Event; view: View; label: Label; score: Score };
  }
}

export const sliding: GameEntry<"sliding"> = {
  name: "sliding",
  title: () => say("sliding-title"),
  tagline: () => say("sliding-tagline"),
  daily: () => say("sliding-daily-summary"),
  cover,
  labelText: ({ level, moves }) =>
    say("sliding-label", { ...level.shape, mode: level.mode, moves }),
  scoreText: ({ moves, time, par, coached }) =>
    say(coached ? "sliding-coached-score" : "sliding-score", { moves, par, time: clockText(time) }),
  screen: async () => (await import("./screen")).slidingScreen,
  options: async (signal) => (await import("./options")).optionsForSettings(signal),
};
