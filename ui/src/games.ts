import type { GameEntry } from "./shared/game-entry";

// import { jigsaw } from "./jigsaw/entry";

// import { sliding } from "./sliding/entry";

// import { war } from "./war/entry";

export const games: readonly GameEntry[] = [
  // sliding,

  // jigsaw,

  // war,
];
