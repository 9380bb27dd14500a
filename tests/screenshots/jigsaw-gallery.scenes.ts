import { test } from "vitest";
import { Key, launch } from "../support/app";
import { tableReady } from "../support/jigsaw";
import { capture } from "../support/looks";
import { dataWithPhotos } from "../support/photos";
import { finishedJigsaws, finishOpenJigsaw } from "../support/wall";

test("jigsaw: sizes, cuts and the wall", async () => {
  const jigsaw = finishedJigsaws();
  jigsaw.data.rules.wall.at(-1).time -= 30_000;
  jigsaw.data.open.elapsed -= 30_000;
  jigsaw.data.rules.wall.at(-4).pieces = 999;
  const app = await launch({ saves: { jigsaw }, data: dataWithPhotos([{ id: "garden" }]) });
  await app.go("jigsaw");
  await capture(app, "jigsaw-gallery-finished");
  await app.click(".jigsaw-more-button");
  await app.press("2,000");
  await capture(app, "jigsaw-more");
  await app.press("Done");
  await app.run(() => document.querySelector(".jigsaw-new").scrollIntoView());
  await capture(app, "jigsaw-gallery-counts");
  await app.click(".jigsaw-to-wall");
  await app.onScreen("jigsaw/finished");
  await capture(app, "jigsaw-wall");
  await app.click(".jigsaw-hung");
  await capture(app, "jigsaw-close-up");
  await app.keys(Key.ESCAPE);
});

test("jigsaw: the result of a wooden photo", async () => {
  const photo = { id: "garden" };
  const app = await launch({ data: dataWithPhotos([photo]) });
  await app.act("jigsaw", { kind: "setStyle", style: "wooden" });
  await app.act("jigsaw", { kind: "setSize", size: "150" });
  const picture = { kind: "photo", id: photo.id };
  await app.act("jigsaw", { kind: "choosePicture", picture, width: 480, height: 320 });
  await finishOpenJigsaw(app);
  await tableReady(app);
  await capture(app, "jigsaw-result-wooden");
  await app.go("jigsaw/finished");
  await app.click(".jigsaw-hung");
  await capture(app, "jigsaw-close-up-wooden");
});
