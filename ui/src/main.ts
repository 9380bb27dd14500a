import { games } from "./games";
import { homeScreen } from "./home/screen";
import { sayOwned } from "./players/words";
import { listenToShell, onSignal } from "./shared/backend/commands";
import { reportUncaughtErrors } from "./shared/backend/errors";
import { onLanguageChange } from "./shared/backend/language";
import { loadPlayers } from "./shared/backend/players";
import { feelNative } from "./shared/input/app-feel";
import { guardPresses } from "./shared/input/presses";
import { keepNamesFreshForOrca } from "./shared/orca";
import { showAgain, startRouter } from "./shared/router";
import { wakeAudioOnGestures } from "./shared/sound/audio";
import { toast } from "./shared/widgets/toast";

async function start(): Promise<void> {
  await loadPlayers();
  startRouter({
    "": async () => homeScreen,
    settings: async () => (await import("./settings/screen")).settingsScreen,
    ...Object.fromEntries(games.map((game) => [game.name, game.screen])),
  });
  onLanguageChange(showAgain);
  onSignal("notice", ({ notice }) => toast(sayOwned(notice), { sticky: true }));
  await listenToShell();
}

performance.mark("start");
reportUncaughtErrors();
guardPresses();
feelNative();
keepNamesFreshForOrca();
wakeAudioOnGestures();
void start();
