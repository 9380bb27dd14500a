// A walk through every screen and dialog that needs no word of any language.
import { type App, Key, type Launch, launch } from "./app";
import { prepared } from "./data";
import { tableReady } from "./jigsaw";
import { stillness } from "./looks";
import { dataWithPhotos } from "./photos";
import { dataWithPlayers } from "./players";
import { winningTile } from "./sliding";
import { World } from "./world";

type Look = (name: string) => Promise<unknown>;

/** Presses without the mouse, so that the size of the window cannot get in the way. */
async function choose(app: App, selector: string) {
  await app.waitFor(selector);
  await app.run((selector) => {
    const matches = [...document.querySelectorAll(selector)];
    matches.find((it) => it.getClientRects().length > 0).click();
  }, selector);
}

function guide(app: App, look: Look) {
  const stop = async (name: string, shown = "main") => {
    await app.waitFor(shown);
    await stillness(app);
    await look(name);
  };
  const dialogs = async (buttons: Record<string, string>) => {
    for (const [name, button] of Object.entries(buttons)) {
      await choose(app, button);
      await stop(name, "dialog[open]");
      await app.keys(Key.ESCAPE);
    }
  };
  return { stop, dialogs };
}

async function homeAndSettings(app: App, look: Look) {
  const { stop, dialogs } = guide(app, look);
  let { view } = await app.act("war", { kind: "playDaily" });
  while (!view.play.outcome) ({ view } = await app.act("war", { kind: "draw" }));
  await app.go("settings");
  await stop("settings");
  await dialogs({ import: ".import", about: ".about" });
  await choose(app, ".open-players");
  await stop("players", ".player-add");
  await dialogs({ "player-form": ".player-edit" });
  await app.go("");
  await stop("home");
  await dialogs({ "home-help": ".bar-help", "player-switcher": ".bar-player" });
}

async function sliding(app: App, look: Look) {
  const { stop, dialogs } = guide(app, look);
  await app.go("sliding");
  await choose(app, `.tile[value="${await winningTile(app)}"]`);
  await stop("sliding-won", ".verdict");
  await choose(app, ".open-review");
  await stop("sliding-review", ".chart-line[d^=M]");
  await choose(app, ".review-close");
  await choose(app, ".play-again");
  await stop("sliding", "[data-phase=playing]");
  await dialogs({
    "sliding-help": ".bar-help",
    code: ".bar-code",
    "sliding-options": ".open-options",
    "sliding-sizes": ".more-sizes",
    "sliding-notation": ".open-notation",
    "sliding-solves": ".open-solves",
  });
  await choose(app, "#history-tab");
  await choose(app, ".look");
  await stop("sliding-picture", ".picture-tools");
  await choose(app, ".start-coach");
  await stop("sliding-lesson", ".lesson");
  await choose(app, ".lesson-done");
  await stop("sliding-coach", ".coach");
}

async function jigsaw(app: App, look: Look) {
  const { stop, dialogs } = guide(app, look);
  await app.go("jigsaw");
  await stop("jigsaw-gallery", ".picture-care");
  await dialogs({
    "jigsaw-help": ".bar-help",
    "jigsaw-sizes": ".jigsaw-more-button",
    frame: ".picture-reframe",
  });
  await app.go("jigsaw/table");
  await tableReady(app);
  await stop("jigsaw-table");
  await dialogs({ "jigsaw-options": ".jigsaw-more" });
}

async function war(app: App, look: Look) {
  const { stop, dialogs } = guide(app, look);
  await app.go("war/table");
  await stop("war-casino", "[data-phase=ready]");
  await app.keys(Key.SPACE);
  await stop("war-ending", ".war-ending");
  await app.go("war");
  await stop("war-title");
  await dialogs({
    "war-help": ".bar-help",
    "war-statistics": ".war-open-statistics",
    "war-options": ".war-open-options",
  });
  await choose(app, '.war-modes [value="tactics"]');
  await choose(app, ".war-new");
  await stop("war-tactics", "[data-phase=ready]");
}

export const TOURS = { sliding, jigsaw, war, homeAndSettings };

export function launchForTour(language: string, options: Launch = {}) {
  const saves = {
    sliding: prepared("sliding", "veteran"),
    jigsaw: prepared("jigsaw", "half-done"),
    war: prepared("war", "victory", "--mode", "casino", "--difficulty", "unlucky"),
  };
  const data = dataWithPhotos([{ id: "00000000000000a1", name: "Pier 39" }]);
  dataWithPlayers(
    [{ name: "Анастасия" }, { name: "ليلى 2" }, { name: "Sam", removed: true }],
    data,
  );
  // A day and a month with long names.
  const { environment } = new World("2026-09-14T12:00Z");
  return launch({
    data,
    saves,
    environment,
    settings: { language, motion: "reduced" },
    ...options,
  });
}
