import type { GameEntry } from "../shared/game-entry";
import cover from "./cover.svg?raw";

export const jigsaw: GameEntry = {
  name: "jigsaw",
  title: "Jigsaw",
  tagline: "From 16 pieces to 1,000, with our pictures or yours.",
  daily: "A picture from the gallery",
  cover,
  screen: async () => (await import("./screen")).jigsawScreen,
  options: async (signal) => (await import("./panels/options")).settingsRows(signal),
};
