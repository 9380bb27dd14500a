import { expect, test } from "vitest";
import { Key, launch } from "../support/app";
import { expectAccessible } from "../support/axe";
import { prepared } from "../support/data";
import { tableReady } from "../support/jigsaw";
import { inStep } from "../support/sliding";

/** The dialogs that no game's own tests look at, by the route and the buttons that open them. */
const DIALOGS = {
  "": ["How to play"],
  settings: ["How to play", "Import"],
  sliding: ["How to play", "Game code", "Options", "Give up", "Clear Records"],
  jigsaw: ["How to play"],
  "jigsaw/table": ["Game code", "Table options"],
  war: ["How to play", "Game code"],
};

const nameOfFocus = () =>
  document.activeElement.ariaLabel ?? document.activeElement.textContent.trim();
const focusButton = (name) =>
  [...document.querySelectorAll("button")]
    .find((button) => (button.ariaLabel ?? button.textContent.trim()) === name)
    .focus();

test("every dialog is accessible, holds the focus and gives it back", async () => {
  const saves = {
    sliding: prepared("sliding", "veteran"),
    jigsaw: prepared("jigsaw", "half-done"),
    war: prepared("war", "win"),
  };
  const app = await launch({ saves });
  await app.act("sliding", { kind: "shuffle" });
  const focusIsIn = (selector) => app.run((s) => !!document.activeElement.closest(s), selector);
  for (const [route, buttons] of Object.entries(DIALOGS)) {
    await app.go(route);
    if (route === "jigsaw/table") await tableReady(app);
    for (const button of buttons) {
      await app.run(focusButton, button);
      await app.keys(Key.RETURN);
      await app.waitFor("dialog");
      await expectAccessible(app);
      expect(await focusIsIn("dialog"), button).toBe(true);
      await app.keys(Key.ESCAPE);
      await expect.poll(() => app.count("dialog")).toBe(0);
      expect(await app.run(nameOfFocus)).toBe(button);
    }
  }
});

async function tabTo(app, selector) {
  for (let tabs = 0; tabs < 60; tabs++) {
    if (await app.run((selector) => document.activeElement.matches(selector), selector)) return;
    await app.keys(Key.TAB);
  }
  throw new Error(`Tab does not reach ${selector}`);
}

test("the sliding puzzle is won from the home screen by keyboard alone", async () => {
  const app = await launch({ saves: { sliding: prepared("sliding", "under-way") } });
  const { plan } = app.data.read("sliding").open.position.hints;
  await tabTo(app, '.game-card[data-game="sliding"]');
  await app.keys(Key.RETURN);
  await app.onScreen("sliding");
  const { board } = await inStep(app);
  const arrows = { 1: Key.RIGHT, "-1": Key.LEFT, 4: Key.DOWN, "-4": Key.UP };
  for (const tile of plan.solution.moves) {
    const [from, gap] = [board.indexOf(tile), board.indexOf(0)];
    await app.keys(arrows[gap - from]);
    [board[from], board[gap]] = [0, tile];
  }
  await app.waitFor(".verdict");
  expect(await app.run(() => document.activeElement.textContent)).toContain("Congratulations");
  await tabTo(app, ".play-again");
  await app.keys(Key.RETURN);
  await app.waitFor("[data-phase=playing]");
  expect(await inStep(app)).toMatchObject({ phase: { kind: "playing" } });
});
