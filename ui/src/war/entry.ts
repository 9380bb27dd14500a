import type { GameEntry } from "../shared/game-entry";
import { say } from "../shared/i18n/messages";
import cover from "./cover.svg?raw";

export const war: GameEntry = {
  name: "war",
  title: say("war-title"),
  tagline: say("war-tagline"),
  daily: say("war-daily"),
  cover,
  screen: async () => (await import("./screen")).warScreen,
  options: async (signal) => (await import("./options")).settingsRows(signal),
};
