import type { GameName } from "../bindings/GameName";
import type { Picture } from "../bindings/Picture";
import type { Engines } from "./backend/games";
import type { Screen } from "./router";

/** What the rest of the app knows of a game. Its code loads only when it is asked for. */
export interface GameEntry<Game extends GameName = GameName> {
  /** Also the game's route. */
  name: Game;
  title(): string;
  tagline(): string;
  /** What the daily game is, in a few words. */
  daily(): string;
  /** The home screen's illustration, as SVG markup. */
  cover: string;
  /** A play under way in a few words, such as "4×4 · 23 moves". */
  labelText(label: Engines[Game]["label"]): string;
  /** A play under way as it stands, to show in place of its picture. */
  sketch?(picture: Picture, label: Engines[Game]["label"]): HTMLElement;
  /** A finished daily in a few words, such as "58 moves in 1:12 (par 42)". */
  scoreText(score: Engines[Game]["score"]): string;
  screen(): Promise<Screen>;
  /** The game's rows for the Settings screen. */
  options(signal: AbortSignal): Promise<HTMLElement>;
}
