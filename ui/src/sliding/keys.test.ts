import { expect, test } from "vitest";
import { actionForKey } from "./keys";

const press = (key, more = {}, phase = "playing") =>
  actionForKey({ key, code: "", ...more }, phase);

test("WASD goes by place, and comes before a letter that a layout puts there", () => {
  expect(press("z", { code: "KeyW" })).toEqual({ kind: "nudge", direction: "up" });
  expect(press("h", { code: "KeyD" })).toEqual({ kind: "nudge", direction: "right" });
});

test("undo and redo have their usual shortcuts, and other shortcuts are left alone", () => {
  expect(press("z", { metaKey: true })).toEqual({ kind: "undo" });
  expect(press("Z", { ctrlKey: true, shiftKey: true })).toEqual({ kind: "redo" });
  expect(press("w", { code: "KeyW", ctrlKey: true })).toBeUndefined();
});

test("a held P pauses once, and the arrows rest when no tile can move", () => {
  expect(press("p", {}, "paused")).toEqual({ kind: "resume" });
  expect(press("p", { repeat: true }, "paused")).toBe("nothing");
  expect(press("ArrowDown", {}, "won")).toBe("nothing");
});
