import { expect, test } from "vitest";
import {
  fitted,
  framing,
  fromSaved,
  inView,
  limited,
  revealing,
  toSaved,
  toTable,
  zoomed,
} from "./camera";
import { holds, union } from "./geometry";

const surface = { width: 1000, height: 600 };
const bounds = { left: -9000, top: -6000, right: 21000, bottom: 15000 };
const camera = { centre: { x: 5000, y: 4000 }, zoom: 0.1 };

test.each([0.001, 0.5, 2, 1000])("zooming by %f keeps the point under the pointer", (by) => {
  const about = { x: 130, y: 520 };
  const after = toTable(zoomed(camera, surface, bounds, about, by), surface, about);
  expect(after.x).toBeCloseTo(toTable(camera, surface, about).x);
  expect(after.y).toBeCloseTo(toTable(camera, surface, about).y);
});

test("a camera that has strayed is brought back over the table", () => {
  const { centre, zoom } = limited({ centre: { x: 1e7, y: -1e7 }, zoom: 1e-9 }, surface, bounds);
  expect(holds(bounds, centre)).toBe(true);
  expect(zoom).toBe(fitted(bounds, surface).zoom);
});

test("a saved view shows the same part of the table when the phone is turned", () => {
  expect(fromSaved(toSaved(camera, surface), { width: 600, height: 1000 })).toEqual(camera);
});

test("revealing moves only for what is out of view, and zooms out only for what is too large", () => {
  const at = (left, size) => ({ left, top: 3000, right: left + size, bottom: 3000 + size });
  expect(revealing(camera, surface, at(4000, 1000))).toBeUndefined();
  expect(revealing(camera, surface, at(19000, 1000)).zoom).toBe(camera.zoom);
  for (const rect of [at(19000, 1000), at(-8000, 12000)]) {
    const view = inView(revealing(camera, surface, rect), surface);
    expect(union(view, rect)).toEqual(view);
  }
});

test("a framed picture can be looked into, but not pushed out of view", () => {
  const picture = { left: 0, top: 0, right: 4000, bottom: 3000 };
  const far = { x: 90_000, y: -90_000 };
  const whole = framing({ centre: far, zoom: 0.01 }, surface, picture);
  expect(whole.zoom).toBe(fitted(picture, surface).zoom);
  expect([whole.centre.x, whole.centre.y].map(Math.round)).toEqual([2000, 1500]);
  const corner = inView(framing({ centre: far, zoom: 1 }, surface, picture), surface);
  expect(corner).toMatchObject({ right: 4010, top: -10 });
});
