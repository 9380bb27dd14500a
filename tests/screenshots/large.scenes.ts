import { test } from "vitest";
import { launch } from "../support/app";
import { prepared } from "../support/data";

process.env.PARLOR_SCREEN = "3840x2160x24";

test("every game on a 4K screen", async () => {
  const saves = {
    sliding: prepared("sliding", "under-way"),
    jigsaw: prepared("jigsaw", "half-done"),
    war: prepared("war", "win", "--mode", "casino"),
  };
  const app = await launch({ saves, size: { width: 3840, height: 2160 } });
  for (const route of ["sliding", "jigsaw/table", "war/table", "jigsaw", "war", ""]) {
    await app.go(route);
    await app.frames(30);
    await app.screenshot(`4k-${route.replace("/", "-") || "home"}`);
  }
  await app.go("sliding");
  await app.press("Large board");
  await app.screenshot("4k-sliding-large-board");
});
