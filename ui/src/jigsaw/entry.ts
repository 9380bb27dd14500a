import type { Action } from "../bindings/jigsaw/Action";
import type { Event } from "../bindings/jigsaw/Event";
import type { Label } from "../bindings/jigsaw/Label";
import type { Score } from "../bindings/jigsaw/Score";
import type { View } from "../bindings/jigsaw/View";
import type { GameEntry } from "../shared/game-entry";
import { clockText } from "../shared/i18n/format";
import { say } from "../shared/i18n/messages";
import cover from "./cover.svg?raw";
import { sketchOf } from "./sketch";

declare module "../shared/backend/games" {
  interface Engines {
    jigsaw: { action: Action; event: Event; view: View; label: Label; score: Score };
  }
}

export const jigsaw: GameEntry<"jigsaw"> = {
  name: "jigsaw",
  title: () => say("jigsaw-title"),
  tagline: () => say("jigsaw-tagline"),
  daily: () => say("jigsaw-daily"),
  cover,
  labelText: ({ joins, pieces }) => say("jigsaw-label", { placed: joins, pieces }),
  sketch: sketchOf,
  scoreText: (score) => say("jigsaw-score", { ...score, time: clockText(score.time) }),
  screen: async () => (await import("./screen")).jigsawScreen,
  options: async (signal) => (await import("./panels/options")).settingsRows(signal),
};
