import { expect, test } from "vitest";
import { DESKTOP, Key, LARGE, launch, PHONE } from "../support/app";
import { prepared } from "../support/data";

const saves = () => ({
  sliding: prepared("sliding", "under-way"),
  jigsaw: prepared("jigsaw", "half-done"),
  war: prepared("war", "win", "--mode", "casino"),
});

function coveredControls() {
  const note = document.querySelector(".toast").getBoundingClientRect();
  const isCovered = (control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const across = Math.min(right, note.right) - Math.max(left, note.left);
    return across > 1 && Math.min(bottom, note.bottom) - Math.max(top, note.top) > 1;
  };
  return [...document.querySelectorAll(".screen button")].filter(isCovered).map((b) => b.outerHTML);
}

test("a message covers no control in any game, and a long word stays in its dialog", async () => {
  const app = await launch({ saves: saves(), settings: { motion: "reduced" } });
  await app.go("sliding");
  // With no clipboard, Copy gives a long message that stays from screen to screen.
  await app.run(() => {
    navigator.clipboard.writeText = () => Promise.reject();
  });
  await app.press("Game code");
  await app.press("Copy");
  await app.waitFor(".toast");
  await app.run(() => {
    document.querySelector(".toast p").textContent = "Your other puzzle is kept in the gallery.";
    document.querySelector("dialog p").textContent = "W".repeat(80);
  });
  const { scrollWidth, clientWidth } = await app.run(() => {
    const { scrollWidth, clientWidth } = document.querySelector(".dialog-body");
    return { scrollWidth, clientWidth };
  });
  expect(scrollWidth).toBe(clientWidth);
  await app.keys(Key.ESCAPE);

  for (const size of [DESKTOP, PHONE, { width: 740, height: 360 }]) {
    await app.resize(size);
    for (const route of ["jigsaw/table", "war/table", "sliding"]) {
      await app.go(route);
      await app.frames(2);
      expect.soft(await app.run(coveredControls), `${route} at ${size.width}`).toEqual([]);
    }
  }
});

test("the home screen grows to fill a large window", async () => {
  const app = await launch({ saves: saves(), size: LARGE });
  const { width, height, bottom } = await app.box(".home-column");
  expect(Math.min(width / LARGE.width, height / LARGE.height)).toBeGreaterThan(0.72);
  expect(bottom).toBeLessThanOrEqual(LARGE.height);
});
