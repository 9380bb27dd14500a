import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { launch } from "../support/app";
import { Data, prepared } from "../support/data";
import { hoard } from "../support/hoard";
import { tableReady } from "../support/jigsaw";
import { figure, median, sleep } from "../support/meter";
import { dataWithPlayers } from "../support/players";

const LAUNCHES = 9;

/** The milliseconds until the home screen is whole: from the launch, and from the page's script. */
async function startUp(data: Data, system = "") {
  const app = await launch({ data, environment: { LANGUAGE: system } });
  const { origin, script, shown } = await app.run(() => ({
    origin: performance.timeOrigin,
    script: performance.getEntriesByName("start")[0].startTime,
    shown: performance.getEntriesByName("screen shown")[0].startTime,
  }));
  const times = { launch: origin + shown - app.process.launchedAt, script: shown - script };
  await app.kill();
  return times;
}

/** The same photos, and six players who each have the games of the one in `alone`. */
function sixOf(alone: Data) {
  const data = new Data();
  cpSync(alone.root, data.root, { recursive: true });
  for (const name of readdirSync(alone.saves).filter((name) => !name.startsWith("photos"))) {
    for (const id of [2, 3, 4, 5, 6]) {
      cpSync(join(alone.saves, name), join(data.saves, `player-${id}`, name));
    }
  }
  const players = ["Ada", "Mia", "Leo", "Sam", "Noor", "Kim"].map((name) => ({ name }));
  return dataWithPlayers(players, data);
}

test("start-up", async () => {
  const [empty, full] = [new Data(), await hoard({ photos: 200, jigsaws: 20 })];
  const [six, runs] = [sixOf(full), []];
  for (let run = 0; run < LAUNCHES; run++) {
    const english = [await startUp(empty), await startUp(full), await startUp(six)];
    runs.push([...english, await startUp(empty, "ar"), await startUp(empty, "zh_CN")]);
  }
  const launchWith = (which) => median(runs.map((run) => run[which].launch));
  figure("App: ms from launch to the home screen", launchWith(0), { atMost: 1000 });
  figure(
    "App: ms from the first script to the home screen",
    median(runs.map(([run]) => run.script)),
    { atMost: 200 },
  );
  figure(
    "App: launch with 20 large jigsaws and 200 photos, as a ratio",
    launchWith(1) / launchWith(0),
    { atMost: 1.2 },
  );
  figure("App: launch with six such players, as a ratio to one", launchWith(2) / launchWith(1), {
    atMost: 1.1,
  });
  // The two whose fonts come from the system.
  for (const [name, which] of Object.entries({ Arabic: 3, Chinese: 4 })) {
    const ratio = launchWith(which) / launchWith(0);
    figure(`App: launch in ${name}, as a ratio to English`, ratio, { atMost: 1.1 });
  }
});

test("idling and changing screens", { timeout: 900_000 }, async () => {
  const saves = { jigsaw: prepared("jigsaw", "half-done"), war: prepared("war", "win") };
  const app = await launch({ saves });
  for (const route of ["sliding", "war", "jigsaw", "jigsaw/table", ""]) {
    await app.go(route);
    // WebKitGTK spends five seconds fading a new page's scrollbar out.
    await sleep(7000);
    const before = app.process.cpuSeconds();
    await sleep(10_000);
    figure(`App: % of a core idling at #/${route}`, (app.process.cpuSeconds() - before) * 10, {
      atMost: 1,
    });
  }
  const routes = ["sliding", "war/table", "jigsaw", "settings", ""];
  const memoryAfter = async (changes) => {
    for (let change = 0; change < changes; change++) {
      await app.go(routes[change % routes.length]);
      await sleep(120);
    }
    await sleep(15_000);
    return app.process.megabytes();
  };
  const warm = await memoryAfter(10);
  figure("App: MB once every screen has been seen", warm);
  figure(
    "App: memory after 100 more changes of screen, as a ratio",
    (await memoryAfter(100)) / warm,
    { atMost: 1.1 },
  );
  // A slow leak hides in the first hundred.
  figure("App: the same after 400 more", (await memoryAfter(400)) / warm, { atMost: 1.1 });
});

test("saving", async () => {
  const app = await launch({ saves: { jigsaw: prepared("jigsaw", "thousand") } });
  await app.enter("jigsaw");
  await tableReady(app);
  await sleep(3000);
  // A running clock is saved every 800 ms, and a paused one is not.
  const lateFrames = () =>
    app.run(async () => {
      const times = [];
      while (times.length < 1000) times.push(await new Promise(requestAnimationFrame));
      return times.slice(1).filter((time, frame) => time - times[frame] > 25).length;
    });
  const saving = await lateFrames();
  await app.click(".jigsaw-pause");
  await sleep(1500);
  const paused = await lateFrames();
  figure("App: frames in 1,000 over 25 ms, with nothing to save", paused);
  figure("App: the same while a 1,000-piece jigsaw's clock is saved", saving, { atMost: paused });
});
