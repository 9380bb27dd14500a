import { expect, test } from "vitest";
import * as poses from "./pose";

const { CENTRED, WHOLE, coverOf, fromFraming, moved, settled, toFraming, turned, zoomed } = poses;
const wide = coverOf(2, 1);

test("a wide picture starts with its middle in a square window, and stops at its edge", () => {
  const [top, bottom, turns] = [0, WHOLE, 0];
  expect(toFraming(CENTRED, wide)).toEqual({ turns, left: 2500, top, right: 7500, bottom });
  const dragged = moved(CENTRED, wide, { x: 9, y: 9 });
  expect(toFraming(dragged, wide)).toEqual({ turns, left: 0, top, right: 5000, bottom });
});

test("zooming in on a corner keeps that corner, and turning takes it round", () => {
  const close = zoomed(CENTRED, wide, 2, { x: -0.5, y: -0.5 });
  expect(toFraming(close, wide)).toMatchObject({ left: 2500, top: 0, right: 5000, bottom: 5000 });
  const framing = toFraming(turned(close), coverOf(1 / 2, 1));
  expect(framing).toEqual({ turns: 1, left: 5000, top: 2500, right: WHOLE, bottom: 5000 });
});

test("whatever is done, the window keeps its shape and the framing gives the pose back", () => {
  let seed = 1;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647 - 0.5;
  };
  let pose = CENTRED;
  for (let step = 0; step < 2000; step++) {
    if (random() > 0.4) pose = turned(pose);
    const aspect = pose.turns % 2 ? 1 / 3 : 3;
    const cover = coverOf(aspect, 4 / 3);
    pose = moved(settled(pose, cover), cover, { x: random(), y: random() });
    pose = zoomed(pose, cover, 4 ** random(), { x: random(), y: random() });
    const framing = toFraming(pose, cover);
    const shape = ((framing.right - framing.left) / (framing.bottom - framing.top)) * aspect;
    expect(shape).toBeCloseTo(4 / 3, 1);
    const back = fromFraming(framing, cover);
    expect(Math.hypot(back.x - pose.x, back.y - pose.y, back.zoom / pose.zoom - 1)).toBeLessThan(
      0.003,
    );
  }
});
