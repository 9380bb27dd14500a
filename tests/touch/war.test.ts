import { expect, test } from "vitest";
import { prepared } from "../support/data";
import { DEVICES, launchTouch, turned } from "../support/touch";
import { hurry, play, ready } from "../support/war";

const rounds = async (app) => (await play(app)).tally.rounds;

async function pile(app, side) {
  const { x, y, width, height } = await app.box(`.war-seat[data-side="${side}"] .war-pile`);
  return [{ x: x + width / 2, y: y + height / 2 }];
}

test("on a wide tablet, two fingers on the felt or a child's drumming turn one round", async () => {
  const app = await launchTouch(turned(DEVICES.tablet), { saves: { war: prepared("war", "win") } });
  await app.go("war/table");
  await hurry(app);
  const before = await rounds(app);
  const release = await app.holdShows();
  await app.touch([{ x: 80, y: 400 }], [{ x: 160, y: 420 }]);
  await app.waitFor(".war-card");
  await release();
  await ready(app);
  expect(await rounds(app)).toBe(before + 1);

  // The taps carry their own times, six a second, however slowly they arrive.
  const start = Date.now() / 1000 + 1;
  const drum = async (beat) => {
    const send = (type, touchPoints) =>
      app.devtools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints,
        timestamp: start + beat / 6,
      });
    await send("touchStart", [{ x: 80, y: 400 }]);
    await send("touchEnd", []);
  };
  const letItPlay = await app.holdShows();
  await drum(0);
  await drum(1);
  await letItPlay();
  for (let beat = 2; beat < 12; beat++) {
    await ready(app);
    await drum(beat);
  }
  expect(await rounds(app)).toBe(before + 2);
});

test("two players finish a game on a tablet that lies flat between them", async () => {
  const saves = { war: prepared("war", "victory", "--two", "--short", "--before", "20") };
  const app = await launchTouch(DEVICES.tablet, { saves });
  await app.go("war/table");
  await hurry(app);
  const turn = (selector) =>
    app.run((it) => getComputedStyle(document.querySelector(it)).rotate, selector);
  expect(await turn('.war-seat[data-side="computer"]')).toBe("180deg");
  expect((await app.box(".war-pile")).width).toBeGreaterThan(120);

  const [near, far] = [await pile(app, "player"), await pile(app, "computer")];
  await app.touch(near);
  await app.touch(near);
  expect(await rounds(app)).toBe(0);
  await app.touch(far);
  for (let round = 1; round < 20; round++) {
    await ready(app);
    expect(await rounds(app)).toBe(round);
    if (round === 3) await app.screenshot("war-two-tablet");
    await app.touch(near, far);
  }
  await app.waitFor(".war-ending");
  expect(await app.texts(".war-far-outcome, .war-ending h2")).toEqual(Array(2).fill("Gold wins!"));
  expect(await turn(".war-far-outcome")).toBe("180deg");
  await app.screenshot("war-two-ending-tablet");
});
