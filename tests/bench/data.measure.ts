// What a player's data costs as it grows.
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { launch } from "../support/app";
import { chooseBackup, exportTo } from "../support/backup";
import { prepared } from "../support/data";
import { scratchFolder } from "../support/desktop";
import { hoard } from "../support/hoard";
import { tableReady } from "../support/jigsaw";
import { figure, sleep } from "../support/meter";

const DAY_MILLIS = 86_400_000;

test.for([0, 10])("an untouched jigsaw, with %i years of dailies", async (years) => {
  const jigsaw = prepared("jigsaw", "thousand");
  const score = { pieces: 36, time: 200_000, hints: 0 };
  for (let day = 1; day <= years * 365; day++) {
    const date = new Date(Date.now() - day * DAY_MILLIS).toISOString().slice(0, 10);
    jigsaw.data.dailies[date] = { score, firstTry: true, late: false, secondsEastOfUtc: 0 };
  }
  const app = await launch({ saves: { jigsaw } });
  await app.enter("jigsaw");
  await tableReady(app);
  await sleep(3000);
  const before = app.process.bytesWritten();
  await sleep(30_000);
  const anHour = ((app.process.bytesWritten() - before) * 120) / 1e6;
  figure(`Data: MB an hour at an untouched jigsaw, ${years} years of dailies`, anHour, {
    atMost: 20,
  });
});

/** From the press until every card in sight has its picture. */
function openGallery(app) {
  return app.run(async () => {
    const start = performance.now();
    location.assign("#/jigsaw");
    const isInSight = (card) => {
      const { top, left, height } = card.getBoundingClientRect();
      return (
        height > 0 &&
        top < innerHeight &&
        left < Math.min(innerWidth, card.parentElement.getBoundingClientRect().right)
      );
    };
    const isDrawn = (card) => card.querySelector("img")?.naturalWidth > 0;
    for (;;) {
      await new Promise(requestAnimationFrame);
      const cards = [...document.querySelectorAll(".screen:not([aria-busy]) .picture-card")];
      const seen = cards.filter(isInSight);
      if (seen.length > 0 && seen.every(isDrawn)) return performance.now() - start;
      if (performance.now() - start > 8000)
        throw new Error(`Not drawn: ${seen.find((card) => !isDrawn(card))?.outerHTML}`);
    }
  });
}

test.for([200, 1000])("the gallery with %i photos", async (photos) => {
  const data = await hoard({ photos });
  for (const when of ["before it has thumbnails", "at a later launch"]) {
    const app = await launch({ data });
    await sleep(2000);
    const before = app.process.megabytes();
    figure(`Data: ms to a gallery of ${photos} photos, ${when}`, await openGallery(app), {
      atMost: 500,
    });
    await sleep(4000);
    figure("  MiB that it adds", app.process.megabytes() - before, { atMost: 100 });
    await app.close();
  }
});

async function figureMemory(name, app, work) {
  await app.go("settings");
  await sleep(2000);
  const before = app.process.megabytes();
  let most = before;
  const watching = setInterval(() => {
    most = Math.max(most, app.process.megabytes());
  }, 50);
  await work();
  await app.waitFor(".toast", 300_000);
  clearInterval(watching);
  await sleep(4000);
  figure(`Data: most MiB added by ${name}, with the picker`, most - before);
  figure("  MiB still held afterwards", app.process.megabytes() - before);
  await app.close();
}

test("a large backup", { timeout: 900_000 }, async () => {
  const backup = join(scratchFolder(), "all.parlor");
  const old = await launch({ data: await hoard({ photos: 200, jigsaws: 590 }) });
  await figureMemory("an export", old, () => exportTo(old, backup));
  figure(
    "Data: MB in that backup, of 590 large jigsaws and 200 photos",
    statSync(backup).size / 1e6,
  );
  const app = await launch();
  await figureMemory("an import", app, () => chooseBackup(app, backup));
});
