// What screen readers are given. `npm run test:speech` listens to what Orca makes of it.
import { expect, test } from "vitest";
import { type App, Key, launch } from "../support/app";
import { openSliding } from "../support/sliding";
import { atTable, ready } from "../support/war";

const lastSaid = (app: App) =>
  expect.poll(async () => (await app.texts(".announcements p")).at(-1));

/** The name and the description of what has the focus. */
const focused = (app: App) =>
  app.run(() => {
    const area = document.activeElement;
    const named = (relation) =>
      (area.getAttribute(relation)?.match(/\S+/g) ?? [])
        .map((id) => document.getElementById(id).textContent)
        .join(" ");
    return { name: area.ariaLabel ?? named("aria-labelledby"), about: named("aria-describedby") };
  });

test("a screen and a dialog take the focus under their names, and messages have one live region", async () => {
  const app = await launch();
  await app.go("settings");
  expect((await focused(app)).name).toBe("Settings");
  await app.press("How to play");
  expect(await focused(app)).toEqual({
    name: "How to play",
    about: expect.stringMatching(/^Changes take effect.*Earlier states\.$/),
  });
  await app.keys(Key.ESCAPE);
  await app.go("sliding");
  await app.keys("h");
  await app.waitFor(".toast");
  await lastSaid(app).toBe(await app.text(".toast p"));
  const live = ":is([aria-live], [role=status], [role=alert], [role=log]):not([aria-live=off])";
  expect(await app.count(live), "a later Orca would repeat the shell's words").toBe(0);
});

test("the sliding board is read without a move, but not while it is hidden", async () => {
  const app = await openSliding("nearly-won");
  const before = await app.view("sliding");
  const withShift = (key) =>
    app.driver.actions({ async: true }).keyDown(Key.SHIFT).sendKeys(key).keyUp(Key.SHIFT).perform();
  await app.keys("r");
  await lastSaid(app).toMatch(/^Row 1: 1, 2, 3, 4\. .* Row 3: 9, 10, 11, gap\. Row 4: /);
  await withShift(Key.DOWN);
  await lastSaid(app).toBe("Tile 12, row 4, column 4");
  await withShift(Key.RIGHT);
  await lastSaid(app).toBe("Edge of the board.");
  await app.keys("p");
  await app.waitFor("[data-phase=paused]");
  await app.keys("r");
  await lastSaid(app).toBe("Paused.");
  expect(await app.view("sliding")).toMatchObject({ board: before.board, moves: before.moves });
});

test("War's table names its keys, answers a bet, and describes its result", async () => {
  const app = await atTable("victory --mode casino", { settings: { motion: "reduced" } });
  await ready(app);
  expect((await focused(app)).about).toMatch(/^Space or Enter draws.* sets the bet/);
  await app.keys("w", "1");
  await lastSaid(app).toBe("Bet 1 on a win.");
  await app.keys(Key.SPACE);
  await app.waitFor(".war-ending");
  expect(await focused(app)).toEqual({
    name: "Victory!",
    about: expect.stringMatching(/^You hold all 52 cards\. Rounds \d+ Wars \d+ /),
  });
});
