import { test } from "vitest";
import { Key, launch } from "../support/app";
import { capture } from "../support/looks";

test("home and settings", async () => {
  const app = await launch();
  await capture(app, "home");
  await app.press("Game code");
  await app.keys("S123", Key.RETURN);
  await app.waitFor("[aria-invalid=true]");
  await capture(app, "code");
  await app.keys(Key.ESCAPE);
  await app.press("Settings");
  await app.onScreen("settings");
  await capture(app, "settings");
  await app.restart();
});
