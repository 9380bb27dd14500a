import { expect, test } from "vitest";
import { sounds } from "../../ui/src/sliding/sounds";
import { launch } from "../support/app";
import { prepared } from "../support/data";
import { inStep, movesReach, openSliding, shuffle, tile, winningTile } from "../support/sliding";
import { overhear, renderSound } from "../support/sound";

test("the sounds have their pitches and lengths", async () => {
  const app = await openSliding();
  const notes = { slide: [[800], 50], blocked: [[200], 30], win: [[523, 659, 784, 1047], 150] };
  for (const [name, [pitches, length]] of Object.entries(notes)) {
    const sound = await renderSound(app, sounds[name]);
    expect(Math.abs(sound.ms - length * pitches.length)).toBeLessThan(1);
    for (const [index, pitch] of pitches.entries()) {
      expect(Math.abs(sound.hz(index * length, (index + 1) * length) - pitch)).toBeLessThan(2);
    }
  }
  expect((await renderSound(app, sounds.click)).ms).toBeLessThan(20);
});

test("each sound plays at its moment, and mute silences them", async () => {
  const app = await launch({ saves: { sliding: prepared("sliding", "nearly-won") } });
  const heard = await overhear(app);
  await app.enter("sliding");
  const last = await winningTile(app);
  const { x, y } = await app.box(tile(1));
  await app.drag({ x: x + 30, y: y + 30 });
  await expect.poll(heard).toEqual([200]);

  await app.click(tile(last));
  await app.waitFor(".verdict");
  expect(await heard()).toEqual([800, 523, 659, 784, 1047]);

  await shuffle(app);
  await heard();
  await app.click(".bar-mute");
  await app.click(tile((await app.view("sliding")).movable[0]));
  await movesReach(app, 1);
  expect((await inStep(app)).moves).toBe(1);
  expect(await heard()).toEqual([]);
});

test("a sound starts after a long silence, with no gesture to wake it", async () => {
  const app = await launch({ saves: { sliding: prepared("sliding", "under-way") } });
  const heard = await overhear(app, { mayRest: true });
  await app.enter("sliding");
  await expect.poll(() => app.run(() => window.audio.state), { timeout: 60_000 }).toBe("suspended");
  const { movable } = await inStep(app);
  await app.run((selector) => {
    // A sound that is a second late is dropped, and a test must not race that.
    const now = performance.now();
    performance.now = () => now;
    document.querySelector(selector).click();
  }, tile(movable[0]));
  await expect.poll(heard).toEqual([800]);
});
