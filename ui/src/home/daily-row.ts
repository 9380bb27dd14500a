import type { Daily } from "../bindings/Daily";
import type { Date as CalendarDate } from "../bindings/Date";
import { copyText } from "../shared/backend/clipboard";
import { find, fromTemplate } from "../shared/dom";
import type { GameEntry } from "../shared/game-entry";
import { navigate } from "../shared/router";

const VERBS = { waiting: "Play", underWay: "Continue", finished: "Replay" };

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

  const play = find(row, ".daily-play");
  play.textContent = VERBS[daily.kind];
  play.setAttribute("aria-label", `${VERBS[daily.kind]} today’s ${game.title}`);
  play.classList.toggle("quiet", daily.kind === "finished");
  play.addEventListener("click", () => navigate(game.name, { kind: "playDaily" }));

  const copy = find(row, ".daily-copy");
  if (daily.kind === "finished") {
    copy.title = `Copy today’s ${game.title} result`;
    copy.setAttribute("aria-label", copy.title);
    copy.addEventListener("click", () => {
      void copyText(`Parlor daily ${today} · ${game.title}: ${daily.result}`);
    });
  } else {
    copy.remove();
  }
  return row;
}
