import type { Date as CalendarDate } from "../bindings/Date";
import type { GameName } from "../bindings/GameName";
import type { HomeView } from "../shared/backend/games";
import { find, fromTemplate } from "../shared/dom";
import type { GameEntry } from "../shared/game-entry";
import { dateText, localNoon } from "../shared/i18n/format";
import { say } from "../shared/i18n/messages";
import { copyResult, resultText } from "../shared/plays/daily";
import { navigate } from "../shared/router";

export function dailyRow<Game extends GameName>(
  page: HTMLElement,
  game: GameEntry<Game>,
  home: HomeView,
  date: CalendarDate,
): Node {
  const { underWay, result } = home.games[game.name].daily;
  const row = fromTemplate(page, "#daily");
  const idle = result ? "finished" : "waiting";
  const state = underWay ? "underWay" : idle;
  row.dataset.game = game.name;
  row.dataset.state = result ? "finished" : state;
  find(row, ".option-words span").textContent = game.title();
  find(row, "small").textContent = result ? resultText(game, result) : game.daily();

  const isToday = date === home.today;
  const day = dateText(localNoon(date), { day: "numeric", month: "long" });
  const words = { state, game: game.name, date: day };
  const play = find(row, ".daily-play");
  find(play, "span").textContent = say("home-daily-button", words);
  play.setAttribute(
    "aria-label",
    isToday ? say("home-daily-button-name", words) : say("home-past-button-name", words),
  );
  play.classList.toggle("quiet", state === "finished");
  // Midnight may have passed since this was drawn.
  const wanted = isToday && !underWay ? undefined : date;
  play.addEventListener("click", () => navigate(game.name, { kind: "playDaily", date: wanted }));

  const copy = find(row, ".daily-copy");
  if (result) {
    copy.title = isToday ? say("home-daily-copy", words) : say("home-past-copy", words);
    copy.setAttribute("aria-label", copy.title);
    copy.addEventListener("click", () => copyResult(game, date, result));
  } else {
    copy.remove();
  }
  return row;
}
