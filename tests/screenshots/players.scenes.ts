import { test } from "vitest";
import { Key, launch } from "../support/app";
import { everyGame } from "../support/backup";
import { capture } from "../support/looks";
import { dataWithPlayers } from "../support/players";

test("players", async () => {
  const data = dataWithPlayers([
    { name: "Grandma Josephine", saves: everyGame() },
    { name: "Mia", betting: false },
    { name: "Maximiliana-Wilhelmina" },
    { name: "Sam", removed: true },
    { name: "Dad" },
    { name: "Noor" },
  ]);
  const app = await launch({ data });
  await capture(app, "players-home");
  await app.click(".bar-player");
  await capture(app, "players-switch");
  await app.keys(Key.ESCAPE);
  await app.go("settings/players");
  await capture(app, "players-list");
  await app.press("Edit Mia");
  await capture(app, "players-form");
});
