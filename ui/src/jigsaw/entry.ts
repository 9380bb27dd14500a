import type { GameEntry } from "../shared/game-entry";
import { say } from "../shared/i18n/messages";
import cover from "./cover.svg?raw";

export const jigsaw: GameEntry = {
  name: "jigsaw",
  title: say("jigsaw-title"),
  tagline: say("jigsaw-tagline"),
  daily: say("jigsaw-daily"),
  cover,
  screen: async () => (await import("./screen")).jigsawScreen,
  options: async (signal) => (await import("./panels/options")).settingsRows(signal),
};
