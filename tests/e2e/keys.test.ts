import { execFileSync } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { Key, PHONE } from "../support/app";
import { desktop, xdotool } from "../support/desktop";
import { inStep, movesReach, openSliding } from "../support/sliding";

/** X's numbers for the keys in these places, whatever they type. */
const PLACES = { w: 25, a: 38, s: 39, d: 40, z: 52 };

async function useLayout(layout: string) {
  execFileSync("setxkbmap", [layout], { env: await desktop() });
}

test("shortcuts work on Russian, Greek and French keyboards", async () => {
  const app = await openSliding();
  onTestFinished(() => useLayout("us"));
  await app.run(() => addEventListener("keydown", ({ key }) => Object.assign(window, { key })));
  let moves = 0;
  for (const [layout, undo, typedByW] of [
    ["ru", PLACES.z, "ц"],
    ["gr", PLACES.z, "ς"],
    ["fr", PLACES.w, "z"],
  ]) {
    await useLayout(layout);
    await xdotool("key", PLACES.s, PLACES.d, PLACES.a, PLACES.w);
    await movesReach(app, moves + 4);
    expect(await app.run(() => window.key)).toBe(typedByW);
    await xdotool("key", `ctrl+${undo}`, PLACES.w);
    moves += 6;
    await movesReach(app, moves);
  }
});

test("keys reach the game after a click, never scroll it, and edit a typed code", async () => {
  const app = await openSliding("under-way", { size: PHONE });
  const { moves, board } = await inStep(app);
  await app.press("History");
  await app.keys(board.indexOf(0) % 4 === 0 ? Key.LEFT : Key.RIGHT);
  await movesReach(app, moves + 1);

  await app.run(() => document.querySelector("main").scrollTo(0, 0));
  await app.press("Pause");
  await app.waitFor(".paused");
  await app.keys(Key.SPACE, Key.DOWN, Key.DOWN);
  await app.frames(20);
  expect(await app.run(() => document.querySelector("main").scrollTop)).toBe(0);

  const typed = () => app.run(() => document.querySelector("#typed-code").value);
  await app.press("Game code");
  await app.click("#typed-code");
  await app.keys("s0000");
  await xdotool("key", "ctrl+z");
  await expect.poll(typed).not.toBe("s0000");
  await xdotool("key", "ctrl+y");
  await expect.poll(typed).toBe("s0000");
});
