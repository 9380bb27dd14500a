import { jigsaw } from "./jigsaw/entry";
import type { GameEntry } from "./shared/game-entry";
import { sliding } from "./sliding/entry";
import { war } from "./war/entry";

export const games: readonly GameEntry[] = [sliding, jigsaw, war];
