import type { GameEntry } from "../shared/game-entry";
import cover from "./cover.svg?raw";

export const sliding: GameEntry = {
  name: "sliding",
  title: "Sliding Puzzle",
  tagline: "Slide the tiles back into order.",
  daily: "A 4×4 board",
  cover,
  screen: async () => (await import("./screen")).slidingScreen,
  options: async (signal) => (await import("./options")).optionsForSettings(signal),
};
