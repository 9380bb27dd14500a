// A daily's result, as it is shown and shared.
import type { DailyResult } from "../../bindings/DailyResult";
import type { Date as CalendarDate } from "../../bindings/Date";
import type { GameName } from "../../bindings/GameName";
import type { Origin } from "../../bindings/Origin";
import { copyText } from "../backend/clipboard";
import { askHome, type Engines } from "../backend/games";
import type { GameEntry } from "../game-entry";
import { say } from "../i18n/messages";

type Result<Game extends GameName> = DailyResult<Engines[Game]["score"]>;

export function resultText<Game extends GameName>(
  game: GameEntry<Game>,
  { score, firstTry, late }: Result<Game>,
): string {
  const how = { retry: `${!firstTry}`, late: `${late}` };
  return say("daily-result", { score: game.scoreText(score), ...how });
}

export function copyResult<Game extends GameName>(
  game: GameEntry<Game>,
  date: CalendarDate,
  result: Result<Game>,
): Promise<void> {
  return copyText(say("daily-shared", { date, game: game.name, result: resultText(game, result) }));
}

/**
 * Makes an end screen's button copy the date's result, which is its first finished try. The button
 * shows only if there is one. It is fetched now, since a webview copies only during the click.
 */
export async function offerCopy<Game extends GameName>(
  button: HTMLElement,
  game: GameEntry<Game>,
  origin: Origin,
): Promise<void> {
  button.hidden = true;
  if (origin.kind !== "daily") return;
  const { result } = (await askHome(origin.date)).games[game.name].daily;
  button.hidden = result === null;
  button.onclick = () => result && copyResult(game, origin.date, result);
}
