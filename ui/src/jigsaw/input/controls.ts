import type { Dock } from "../panels/dock";
import type { Aids } from "./aids";
import type { Moves } from "./moves";

/** What gestures, keys and buttons all end in. */
export interface Controls {
  moves: Moves;
  aids: Aids;
  dock: Dock;
}
