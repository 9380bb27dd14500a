import { games } from "./games";
import { homeScreen } from "./home/screen";
import { feelNative } from "./shared/app-feel";
import { wakeAudioOnGestures } from "./shared/audio";
import { listenToNotices } from "./shared/backend";
import { reportUncaughtErrors } from "./shared/errors";
import { startRouter } from "./shared/router";
import { loadSettings } from "./shared/settings";
import { toast } from "./shared/toast";

async function start(): Promise<void> {
  await loadSettings();
  startRouter({
    "": async () => homeScreen,
    settings: async () => (await import("./settings/screen")).settingsScreen,
    ...Object.fromEntries(games.map((game) => [game.name, game.screen])),
  });
  await listenToNotices((notice) => toast(notice, { sticky: true }));
}

performance.mark("start");
reportUncaughtErrors();
feelNative();
wakeAudioOnGestures();
void start();
