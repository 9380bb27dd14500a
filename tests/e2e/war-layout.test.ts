import { expect, test } from "vitest";
import { DESKTOP, PHONE } from "../support/app";
import { atTable } from "../support/war";

const SIZES = [
  PHONE,
  { width: 320, height: 568 },
  { width: 640, height: 360 },
  { width: 768, height: 1000 },
  DESKTOP,
];

/** What a player would trip over: controls that are small or cut off, and parts that collide. */
function faults(app) {
  return app.run(() => {
    const main = document.querySelector("main");
    const boxes = (selector) =>
      [...main.querySelectorAll(selector)]
        .filter((part) => part.getClientRects().length > 0)
        .map((part) => ({
          name: part.className || part.textContent,
          ...part.getBoundingClientRect().toJSON(),
        }));
    const parts = boxes(".war-layout > :not(.war-dusk)");
    const overlap = (a, b) =>
      a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    const badControl = (box) =>
      Math.min(box.width, box.height) < 43.5 || box.left < 0 || box.right > innerWidth;
    return {
      scrolls: main.scrollHeight > main.clientHeight,
      wrong: [
        ...boxes("button").filter(badControl),
        ...boxes("p").filter(({ right }) => right > innerWidth),
        ...parts.filter((a) => parts.some((b) => a !== b && overlap(a, b))),
      ].map(({ name }) => name),
    };
  });
}

test("the fullest table and the title screen hold at every size and at 200% text", async () => {
  const app = await atTable("victory --mode casino --difficulty lucky --timer --before 9");
  const setText = (size) =>
    app.run((size) => document.documentElement.style.setProperty("font-size", size), size);
  for (const route of ["war/table", "war"]) {
    if (route === "war") await app.go(route);
    for (const size of SIZES) {
      const place = `${route} at ${size.width}×${size.height}`;
      await app.resize(size);
      const usual = await faults(app);
      expect.soft(usual.wrong, place).toEqual([]);
      if (size.height >= PHONE.height) expect.soft(usual.scrolls, place).toBe(false);
      await setText("200%");
      expect.soft((await faults(app)).wrong, `${place} with large text`).toEqual([]);
      await setText("");
    }
  }
});
