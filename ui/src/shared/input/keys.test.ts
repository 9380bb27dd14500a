import { expect, test } from "vitest";
import { shortcutFor } from "./keys";

const NAMES = ["h", "m", "KeyW", "3", "6", "-", "space", "arrowup", "ctrl+z", "ctrl+shift+z"];
const shortcuts = Object.fromEntries(NAMES.map((name) => [name, name]));
const press = (key, code, held = {}) => shortcutFor({ key, code, ...held }, shortcuts);

test("a letter is found wherever the layout has it", () => {
  expect(press("H", "KeyH", { shiftKey: true })).toBe("h");
  expect(press("h", "KeyJ"), "Dvorak").toBe("h");
  expect(press("d", "KeyH"), "Dvorak").toBeUndefined();
  expect(press(",", "KeyM"), "French").toBeUndefined();
  expect(press("z", "KeyW", { ctrlKey: true }), "French").toBe("ctrl+z");
});

test("a layout without Latin letters goes by place", () => {
  expect([press("р", "KeyH"), press("η", "KeyH"), press("Dead", "KeyH")]).toEqual(["h", "h", "h"]);
  expect(press("я", "KeyZ", { ctrlKey: true })).toBe("ctrl+z");
});

test("a place and a digit are the same key on every layout", () => {
  expect([press("z", "KeyW"), press("w", "KeyZ")]).toEqual(["KeyW", undefined]);
  expect([press('"', "Digit3"), press("3", "Numpad3")]).toEqual(["3", "3"]);
  expect(press("PageDown", "Numpad3")).toBeUndefined();
  expect(press("-", "Digit6"), "a sign comes before the digit under it").toBe("-");
});

test("other keys go by their names", () => {
  expect([press(" ", "Space"), press("ArrowUp", "Numpad8")]).toEqual(["space", "arrowup"]);
});

test("Ctrl, Command and Alt make another shortcut of a key", () => {
  expect(press("Z", "KeyZ", { metaKey: true, shiftKey: true })).toBe("ctrl+shift+z");
  expect(press("h", "KeyH", { ctrlKey: true })).toBeUndefined();
  expect(press("ArrowUp", "ArrowUp", { altKey: true })).toBeUndefined();
});
