import type { Screen } from "./router";

/** What the rest of the app knows of a game. Its code loads only when it is asked for. */
export interface GameEntry {
  /** The engine's `NAME`, and the game's route. */
  name: string;
  title: string;
  tagline: string;
  /** What the daily game is, in a few words. */
  daily: string;
  /** The home screen's illustration, as SVG markup. */
  cover: string;
  screen(): Promise<Screen>;
  /** The game's rows for the Settings screen. */
  options(signal: AbortSignal): Promise<HTMLElement>;
}
