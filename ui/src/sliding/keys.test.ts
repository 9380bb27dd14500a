import { expect, test } from "vitest";
import { actionForKey } from "./keys";

const press = (key, more = {}, phase = "playing") =>
  actionForKey({ key, code: "", ...more }, phase);

test("WASD works in capitals and on a keyboard without Latin letters", () => {
  const up = { kind: "nudge", direction: "up" };
  expect([press("ArrowUp"), press("W"), press("ц", { code: "KeyW" })]).toEqual([up, up, up]);
});

test("undo and redo have their usual shortcuts, and other shortcuts are left alone", () => {
  expect(press("z", { metaKey: true })).toEqual({ kind: "undo" });
  expect(press("Z", { ctrlKey: true, shiftKey: true })).toEqual({ kind: "redo" });
  expect(press("w", { ctrlKey: true })).toBeUndefined();
  expect(press("ArrowLeft", { altKey: true })).toBeUndefined();
});

test("the arrows are given back when no tile can move", () => {
  expect(press("ArrowDown", {}, "won")).toBeUndefined();
});
