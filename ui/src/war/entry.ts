import type { GameEntry } from "../shared/game-entry";
import cover from "./cover.svg?raw";

export const war: GameEntry = {
  name: "war",
  title: "War",
  tagline: "High card wins. A tie means war.",
  daily: "A quick Casino game",
  cover,
  screen: async () => (await import("./screen")).warScreen,
  options: async (signal) => (await import("./options")).settingsRows(signal),
};
