import type { Motion } from "../bindings/Motion";
import type { Theme } from "../bindings/Theme";
import { games } from "../games";
import { playersScreen } from "../players/screen";
import { report } from "../shared/backend/errors";
import { changeSettings, watchSettings } from "../shared/backend/settings";
import { choiceButtons, element, find, fromHtml, onClick } from "../shared/dom";
import type { GameEntry } from "../shared/game-entry";
import { say } from "../shared/i18n/messages";
import { navigate, type Screen } from "../shared/router";
import { playSound } from "../shared/sound/audio";
import { melody } from "../shared/sound/synth";
import { appBar } from "../shared/widgets/app-bar";
import { openAbout } from "./about";
import { listEarlierStates } from "./earlier-states";
import help from "./help.html?raw";
import { offerLanguages } from "./language";
import html from "./settings.html?raw";
import { exportEverything, importEverything } from "./transfer";
import "./settings.css";

const VOLUME_SAMPLE = melody([660, 880], 80);

export const settingsScreen: Screen = async (root, { signal, page }) => {
  if (page === "players") return playersScreen(root, { signal, page });
  const main = fromHtml(html);
  root.append(appBar({ title: say("settings-title"), help, signal }), main);

  offerLanguages(find(main, "#language", HTMLSelectElement), signal);
  const volume = find(main, ".volume", HTMLInputElement);
  volume.addEventListener("change", () => {
    void changeSettings({ volume: volume.valueAsNumber, muted: false });
    playSound(VOLUME_SAMPLE);
  });
  const showTheme = choiceButtons<Theme>(find(main, ".theme"), (theme) =>
    changeSettings({ theme }),
  );
  const showMotion = choiceButtons<Motion>(find(main, ".motion"), (motion) =>
    changeSettings({ motion }),
  );
  watchSettings((settings) => {
    volume.valueAsNumber = settings.volume;
    showTheme(settings.theme);
    showMotion(settings.motion);
  }, signal);

  onClick(main, ".open-players", () => navigate("settings/players"));
  onClick(main, ".export", () => exportEverything(signal));
  onClick(main, ".import", () => importEverything(signal));
  onClick(main, ".about", () => openAbout(signal));

  // A fault in one game must not put Export and Import out of reach.
  const sections = await Promise.all(games.map((game) => gameSection(game, signal).catch(report)));
  find(main, ".your-data").before(...sections.flatMap((section) => section ?? []));
  await listEarlierStates(main, signal);
};

async function gameSection(game: GameEntry, signal: AbortSignal): Promise<HTMLElement> {
  const panel = element("div", "panel", await game.options(signal));
  return element("section", "", element("h2", "", game.title()), panel);
}
