import type { GameEntry } from "../shared/game-entry";
import { say } from "../shared/i18n/messages";
import cover from "./cover.svg?raw";

export const sliding: GameEntry = {
  name: "sliding",
  title: say("sliding-title"),
  tagline: say("sliding-tagline"),
  daily: say("sliding-daily-summary"),
  cover,
  screen: async () => (await import("./screen")).slidingScreen,
  options: async (signal) => (await import("./options")).optionsForSettings(signal),
};
