import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { Key, LARGE, launch, PHONE } from "../support/app";
import { chooseBackup, exportTo } from "../support/backup";
import { prepared } from "../support/data";
import { scratchFolder } from "../support/desktop";
import { capture, inEveryLook } from "../support/looks";
import { dataWithPhotos } from "../support/photos";
import { World } from "../support/world";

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
  // Or a tooltip comes up under the mouse.
  await app.driver.actions().move({ x: 1, y: 1, duration: 0 }).perform();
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

test("past dailies and games set aside", async () => {
  const world = new World("2027-03-08T12:00Z");
  const app = await launch({ environment: world.environment, settings: { motion: "reduced" } });
  const finishWar = async (date) => {
    let { view } = await app.act("war", { kind: "playDaily", date });
    while (!view.play.outcome) ({ view } = await app.act("war", { kind: "draw" }));
  };
  await finishWar("2027-03-08");
  await finishWar("2027-03-03");
  for (const kind of ["playDaily", "hint", "shuffle", "hint"]) await app.act("sliding", { kind });
  await app.act("sliding", { kind: "playCode", code: "S0000-1ZBJD" });
  await app.act("sliding", { kind: "hint" });
  world.now = "2027-03-10T12:00Z";
  await app.restart();
  await app.click('button.day[aria-label^="March 3"]');
  await capture(app, "home-past-date");
  await app.enter("sliding");
  await capture(app, "sliding-no-record");
  await app.click(".all-set-aside");
  await capture(app, "set-aside");
});

test("an export that leaves a photo out, and earlier states", async () => {
  const backup = join(scratchFolder(), "trip.parlor");
  const data = dataWithPhotos([{ id: "00000000000000a1", name: "The pier at dusk" }]);
  truncateSync(join(data.root, "photos/00000000000000a1.jpg"), 2000);
  const app = await launch({ data, expectsErrors: true });
  await exportTo(app, backup);
  await app.waitFor(".omissions");
  await capture(app, "settings-omissions");
  await app.press("OK");
  await chooseBackup(app, backup);
  await app.onScreen("");
  await app.go("settings");
  await app.waitFor(".earlier-states .restore");
  await inEveryLook(
    app,
    async (look) => {
      await app.run(toTheEnd);
      await app.screenshot(`settings-earlier-${look}`);
    },
    { large: LARGE },
  );
});
