import { expect, test } from "vitest";
import { DESKTOP, Key, LARGE, launch, PHONE } from "../support/app";
import { atTable, mirroredDeal, ready } from "../support/war";

const SIZES = [
  PHONE,
  { width: 320, height: 568 },
  { width: 640, height: 360 },
  { width: 768, height: 1000 },
  DESKTOP,
  LARGE,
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
    const parts = boxes(".war-layout > :not(.war-dusk), .war-status, .war-plaque");
    const overlap = (a, b) =>
      a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    const badControl = (box) =>
      Math.min(box.width, box.height) < 43.5 || box.left < 0 || box.right > innerWidth;
    const isTiny = (text) =>
      text.closest(".war-heading") && Number.parseFloat(getComputedStyle(text).fontSize) < 12;
    return {
      scrolls: main.scrollHeight > main.clientHeight,
      wrong: [
        ...boxes("button").filter(badControl),
        ...boxes("p").filter(({ right }) => right > innerWidth),
        ...[...main.querySelectorAll("p")].filter(isTiny).map((it) => ({ name: it.className })),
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
      const main = await app.box(route === "war" ? ".war-new" : ".war-zone");
      expect.soft(main.y + main.height, place).toBeLessThan(size.height);
      await setText("200%");
      expect.soft((await faults(app)).wrong, `${place} with large text`).toEqual([]);
      await setText("");
    }
  }
});

test.for([
  ["Tactics", "tie --mode tactics", []],
  ["two players", "war --two", [{ kind: "setLyingFlat", on: true }]],
])("the table for %s holds at every size", async ([, moment, actions]) => {
  const app = await atTable(moment, {}, ...actions);
  for (const size of SIZES) {
    await app.resize(size);
    const { wrong, scrolls } = await faults(app);
    expect.soft(wrong, `${size.width}×${size.height}`).toEqual([]);
    if (size.height >= PHONE.height) expect.soft(scrolls, `${size.width}`).toBe(false);
  }
});

test("each banner of the longest war lies over the cards and fits a phone, and it ends in a draw", async () => {
  const saves = { war: mirroredDeal() };
  const app = await launch({ saves, size: PHONE, settings: { motion: "reduced" } });
  await app.go("war/table");
  await ready(app);
  await app.run(() => {
    const zone = document.querySelector(".war-zone");
    // Hit testing then finds whatever is painted on top.
    zone.querySelector(".war-cards").style.pointerEvents = "auto";
    window.banners = [];
    const note = () => {
      const cry = zone.querySelector(".war-cry");
      if (!cry) return;
      const { x, y, width, height } = zone
        .querySelector(".war-card:last-child")
        .getBoundingClientRect();
      const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
      const [first, words, last] = [...cry.parentNode.children].map((it) =>
        it.getBoundingClientRect(),
      );
      const fits =
        Math.min(first.left, words.left) >= 0 && Math.max(words.right, last.right) <= innerWidth;
      const precedes = (a, b) => a.right <= b.left + 1 || a.bottom <= b.top + 1;
      const isApart = precedes(first, words) && precedes(words, last);
      const isClear = !!onTop.closest(".war-banner") && fits && isApart;
      window.banners.push(isClear || cry.textContent);
    };
    new MutationObserver(note).observe(zone, { childList: true });
  });
  await app.keys(Key.SPACE);
  await app.waitFor('[data-winner="none"] h2', 120_000);
  expect(await app.text('[data-winner="none"] h2')).toBe("A Draw");
  expect(await app.run(() => window.banners)).toEqual(Array(7).fill(true));
});

test("the bar's wood fills the safe areas above and beside it", async () => {
  const app = await atTable("win", { size: PHONE });
  await app.run(() => {
    document.documentElement.style.setProperty("--safe-top", "60px");
    document.documentElement.style.setProperty("--safe-left", "20px");
  });
  const strip = (await app.pixels()).extract({ left: 2, top: 0, width: 1, height: 105 });
  const { data, info } = await strip.raw().toBuffer({ resolveWithObject: true });
  const rows = Array.from({ length: info.height }, (_, row) => row * info.channels);
  expect(rows.filter((at) => data[at + 1] >= data[at])).toEqual([]);
});
