import { expect, test } from "vitest";
import * as sounds from "../../ui/src/war/sounds";
import { launch } from "../support/app";
import { overhear, renderSound } from "../support/sound";
import { atTable, drawByKey } from "../support/war";

const [C, E, G] = [523.25, 659.25, 783.99];

function expectNear(actual, wanted, share = 0.03) {
  expect(Math.abs(actual - wanted), `${actual} against ${wanted}`).toBeLessThan(wanted * share);
}

test("each sound has its pitch and its length", async () => {
  const app = await launch();

  const flip = await renderSound(app, sounds.FLIP);
  expectNear(flip.ms, 30);
  expectNear(flip.hz(0, 30), 11_025, 0.2);

  for (const [sound, from, to] of [
    [sounds.ROUND_WON, 400, 800],
    [sounds.ROUND_LOST, 400, 200],
  ]) {
    const glide = await renderSound(app, sound);
    expectNear(glide.ms, 100);
    expectNear(glide.hz(0, 20), from + (to - from) * 0.1);
    expectNear(glide.hz(80, 100), from + (to - from) * 0.9);
  }

  const war = await renderSound(app, sounds.WAR);
  expectNear(war.hz(10, 100), 80);
  expectNear(war.hz(100, 195), 80);
  expect(war.hz(205, 300)).toBeGreaterThan(120);
  expect(war.hz(550, 640)).toBeGreaterThan(2 * war.hz(205, 300));

  for (const [sound, notes, ms] of [
    [sounds.GAME_WON, [C, E, G], 150],
    [sounds.GAME_LOST, [G, E, C], 200],
  ]) {
    const tune = await renderSound(app, sound);
    expectNear(tune.ms, 3 * ms);
    for (const [at, hz] of notes.entries())
      expectNear(tune.hz(at * ms + 5, (at + 1) * ms - 5), hz, 0.01);
  }
});

test("a war rumbles before its result is heard", async () => {
  const app = await atTable("war");
  const heard = await overhear(app);
  await drawByKey(app);
  const pitches = await heard();
  expect(pitches[0]).toBe(80);
  expect(pitches.at(-1)).toBe(400);
});
