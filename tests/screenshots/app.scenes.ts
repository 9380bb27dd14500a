import { writeFileSync } from "node:fs";
import { test } from "vitest";
import { Key, launch, PHONE } from "../support/app";
import { prepared } from "../support/data";
import { capture } from "../support/looks";

const toTheEnd = () => document.querySelector("main").scrollTo(0, 9999);

test("a first launch", async () => {
  const app = await launch();
  await capture(app, "home-new");
  await app.press("How to play");
  await capture(app, "home-help");
  await app.keys(Key.ESCAPE);
  await app.press("Game code");
  await app.keys("S123", Key.RETURN);
  await app.waitFor("[aria-invalid=true]");
  await capture(app, "code");
});

test("home with games under way", async () => {
  const saves = {
    sliding: prepared("sliding", "under-way"),
    jigsaw: prepared("jigsaw", "half-done"),
    war: prepared("war", "win"),
  };
  const app = await launch({ saves });
  let { view } = await app.act("war", { kind: "playDaily" });
  while (!view.play.outcome) ({ view } = await app.act("war", { kind: "draw" }));
  await app.restart();
  await capture(app, "home-hero");
  await app.resize(PHONE);
  await app.run(toTheEnd);
  await app.screenshot("home-daily-phone");

  await app.close();
  writeFileSync(app.data.path("war"), "");
  app.options.expectsErrors = true;
  await app.start();
  await app.waitFor(".toast");
  await capture(app, "home-notice");
});

test("settings", async () => {
  const app = await launch();
  await app.go("settings");
  await capture(app, "settings");
  await app.run(toTheEnd);
  await app.screenshot("settings-end-desktop");
  await app.press("Import");
  await capture(app, "settings-import");
  await app.keys(Key.ESCAPE);
  await app.press("About");
  await capture(app, "about");
});
