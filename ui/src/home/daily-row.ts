import type { Daily } from "../bindings/Daily";
import type { Date as CalendarDate } from "../bindings/Date";
import { copyText } from "../shared/backend/clipboard";
import { find, fromTemplate } from "../shared/dom";
import type { GameEntry } from "../shared/game-entry";
import { say } from "../shared/i18n/messages";
import { navigate } from "../shared/router";

export function dailyRow(
  page: HTMLElement,
  game: GameEntry,
  daily: Daily,
  today: CalendarDate,
): Node {
  const row = fromTemplate(page, "#daily");
  row.dataset.game = game.name;
  row.dataset.state = daily.kind;
  find(row, ".option-words span").textContent = game.title;
  find(row, "small").textContent = daily.kind === "finished" ? daily.result : game.daily;

  const words = { state: daily.kind, game: game.title };
  const play = find(row, ".daily-play");
  play.textContent = say("home-daily-button", words);
  play.setAttribute("aria-label", say("home-daily-button-name", words));
  play.classList.toggle("quiet", daily.kind === "finished");
  play.addEventListener("click", () => navigate(game.name, { kind: "playDaily" }));

  const copy = find(row, ".daily-copy");
  if (daily.kind === "finished") {
    copy.title = say("home-daily-copy", words);
    copy.setAttribute("aria-label", copy.title);
    copy.addEventListener("click", () => {
      void copyText(say("home-daily-copied-text", { ...words, date: today, result: daily.result }));
    });
  } else {
    copy.remove();
  }
  return row;
}
