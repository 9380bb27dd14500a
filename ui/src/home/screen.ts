import type { Home } from "../bindings/Home";
import { games } from "../games";
import { command } from "../shared/backend/commands";
import { actionsAnswered } from "../shared/backend/session";
import { find, fromHtml, fromTemplate, setText } from "../shared/dom";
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
  root.append(
    appBar({ title: say("home-title"), help, signal, code: () => null, extras: [settings] }),
    main,
  );
  const showCalendar = calendar(find(main, ".calendar"));

  const draw = async (): Promise<void> => {
    await actionsAnswered();
    const home = await command<Home>("home");
    const standings = games.flatMap((game) => {
      const standing = home.games[game.name];
      return standing ? [{ game, standing }] : [];
    });
    find(main, ".home-games").replaceChildren(
      ...standings.map(({ game, standing }) => gameCard(main, game, standing.underWay)),
    );
    find(main, ".dailies").replaceChildren(
      ...standings.map(({ game, standing }) => dailyRow(main, game, standing.daily, home.today)),
    );
    showToday(main, home);
    showCalendar(
      home.today,
      standings.flatMap(({ standing }) => standing.dates),
    );
  };
  onNewDate(draw, signal);
  await draw();
};

function showToday(main: HTMLElement, { today, streak }: Home): void {
  const style = { weekday: "long", day: "numeric", month: "long" } as const;
  setText(find(main, ".today-date"), dateText(localNoon(today), style));
  setText(find(main, ".streak span"), say("home-streak", { days: streak }));
  find(main, ".streak").classList.toggle("lit", streak > 0);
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
