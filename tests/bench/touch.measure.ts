// Frame rates in Chromium at phone size, with the CPU slowed four times.
import { test } from "vitest";
import { prepared } from "../support/data";
import { middleOf, tableReady } from "../support/jigsaw";
import { figure, figureLongestFrame, frameRate, idleFrameRate, sleep } from "../support/meter";
import { DEVICES, launchTouch } from "../support/touch";
import { ready } from "../support/war";

test("a slow phone", async () => {
  const saves = { jigsaw: prepared("jigsaw", "five-hundred"), war: prepared("war", "war") };
  const app = await launchTouch(DEVICES.phone, { saves });
  await app.devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const measure = async (name, work, target = {}) => {
    figure(`Chromium, slowed 4×: frames a second, ${name}`, await frameRate(app, work), target);
    await figureLongestFrame(app);
  };
  figure("Chromium, slowed 4×: frames a second, idle", await idleFrameRate(app));

  await app.enter("sliding");
  await app.press("Shuffle");
  await measure("sliding shuffle", () => sleep(4000));

  await app.go("war/table");
  await ready(app);
  await app.drag(await middleOf(app, ".war-zone"));
  await measure("a war", () => sleep(4000));

  await app.go("jigsaw/table");
  await tableReady(app);
  const [stage, tray] = [await middleOf(app, ".jigsaw-stage"), await middleOf(app, ".jigsaw-tray")];
  const wave = (side) =>
    Array.from({ length: 30 }, (_, step) => side * (70 + 40 * Math.sin(step / 3)));
  const path = (side) => wave(side).map((across) => ({ x: stage.x + across, y: stage.y }));
  await measure("jigsaw drag", () => app.touch([tray, { ...tray, y: tray.y - 90 }, ...path(1)]), {
    atLeast: 55,
  });
  await measure("jigsaw pinch", () => app.touch(path(-1), path(1)), { atLeast: 55 });
});
