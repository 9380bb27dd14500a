import { games } from "./games";
import { homeScreen } from "./home/screen";
import { listenToShell, onSignal } from "./shared/backend/commands";
import { reportUncaughtErrors } from "./shared/backend/errors";
import { onLanguageChange } from "./shared/backend/language";
import { loadSettings } from "./shared/backend/settings";
import { sayMessage } from "./shared/i18n/messages";
import { feelNative } from "./shared/input/app-feel";
import { guardPresses } from "./shared/input/presses";
import { showAgain, startRouter } from "./shared/router";
import { wakeAudioOnGestures } from "./shared/sound/audio";
import { toast } from "./shared/widgets/toast";

async function start(): Promise<void> {
  await loadSettings();
  startRouter({
    "": async () => homeScreen,
    settings: async () => (await import("./settings/screen")).settingsScreen,
    ...Object.fromEntries(games.map((game) => [game.name, game.screen])),
  });
  onLanguageChange(showAgain);
  onSignal("notice", ({ message }) => toast(sayMessage(message), { sticky: true }));
  await listenToShell();
}

performance.mark("start");
reportUncaughtErrors();
guardPresses();
feelNative();
wakeAudioOnGestures();
void start();
