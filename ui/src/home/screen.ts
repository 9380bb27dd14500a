import type { Date as CalendarDate } from "../bindings/Date";
import { games } from "../games";
import { switcherButtons } from "../players/switcher";
import { askHome, type HomeView } from "../shared/backend/games";
import { actionsAnswered } from "../shared/backend/session";
import { find, fromHtml, fromTemplate, onClick, setText } from "../shared/dom";
import { dateText, localNoon } from "../shared/i18n/format";
import { say } from "../shared/i18n/messages";
import { onAbort } from "../shared/lifetime";
import { navigate, type Screen } from "../shared/router";
import { appBar } from "../shared/widgets/app-bar";
import { calendar } from "./calendar";
import { dailyRow } from "./daily-row";
import { gameCard } from "./game-card";
import help from "./help.html?raw";
import html from "./home.html?raw";
import "./home.css";
import "./today.css";

const DATE_CHECK_MILLIS = 20_000;

export const homeScreen: Screen = async (root, { signal }) => {
  const main = fromHtml(html);
  const settings = fromTemplate(main, "#settings-button");
  settings.addEventListener("click", () => navigate("settings"));
  const extras = [...switcherButtons(signal), settings];
  root.append(appBar({ title: say("home-title"), help, signal, code: () => null, extras }), main);
  const showCalendar = calendar(find(main, ".calendar"), (date) => draw(date));

  /** The dailies are today's, unless a date is chosen. */
  const draw = async (chosen: CalendarDate | null = null): Promise<void> => {
    await actionsAnswered();
    const home = await askHome(chosen);
    const date = chosen ?? home.today;
    if (!chosen)
      find(main, ".home-games").replaceChildren(...games.map((it) => gameCard(main, it, home)));
    find(main, ".dailies").replaceChildren(...games.map((it) => dailyRow(main, it, home, date)));
    showDate(main, home, date);
    showCalendar(home, date);
  };
  onClick(main, ".back-to-today", async () => {
    await draw();
    find(main, ".daily-play").focus();
  });
  onNewDate(draw, signal);
  await draw();
};

function showDate(main: HTMLElement, { today, streak }: HomeView, date: CalendarDate): void {
  const year = date.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
  const style = { weekday: "long", day: "numeric", month: "long", year } as const;
  setText(find(main, ".today-date"), dateText(localNoon(date), style));
  setText(find(main, ".streak span"), say("home-streak", { days: streak }));
  find(main, ".streak").classList.toggle("lit", streak > 0);
  find(main, ".streak").hidden = date !== today;
  find(main, ".back-to-today").hidden = date === today;
  find(main, ".late-note").hidden = date >= today;
}

/** Polls, because a timer set for midnight misses sleep and changes of time zone. */
function onNewDate(redraw: () => unknown, signal: AbortSignal): void {
  let date = new Date().toDateString();
  const check = (): void => {
    if (date === new Date().toDateString()) return;
    date = new Date().toDateString();
    redraw();
  };
  const timer = setInterval(check, DATE_CHECK_MILLIS);
  document.addEventListener("visibilitychange", check, { signal });
  onAbort(signal, () => clearInterval(timer));
}
