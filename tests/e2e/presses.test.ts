// A press reaches only what the player could see when they began it.
import { expect, test } from "vitest";
import { Key, launch, PHONE } from "../support/app";
import { prepared } from "../support/data";
import { xdotool } from "../support/desktop";
import { sleep } from "../support/meter";
import { inStep, movesReach, openSliding, tile, winningTile } from "../support/sliding";

/** The view, once a stray action would have had time to arrive. */
async function settled(app) {
  await app.frames(5);
  return inStep(app);
}

test("a double press on Home opens a game and does nothing in it", async () => {
  const saves = {
    sliding: prepared("sliding", "under-way"),
    war: prepared("war", "win", "--mode", "casino"),
  };
  const app = await launch({ saves, size: PHONE });
  // A first visit loads a game's code, and would outlast the double press.
  for (const route of ["sliding", "war/table", ""]) await app.go(route);
  const { board, level } = await app.view("sliding");
  await app.clickRepeatedly('[data-game="sliding"] .game-go', 2, 250);
  await app.onScreen("sliding");
  expect(await settled(app)).toMatchObject({ board, level });

  await app.press("Home");
  await app.onScreen("");
  const round = async () => (await app.view("war")).play.tally;
  const before = await round();
  await app.clickRepeatedly('[data-game="war"] .game-go', 2, 250);
  await app.onScreen("war/table");
  await app.frames(5);
  expect(await round()).toEqual(before);
});

test("the second half of a double press moves no tile and presses nothing beneath", async () => {
  const app = await openSliding("picture");
  // Any tile in the gap's row or column now moves, so a stray press has more to hit.
  await app.press("Options");
  await app.click("dialog .option-row");
  await app.keys(Key.ESCAPE);
  await app.waitFor("[data-phase=playing]");
  const { board, moves, movable } = await inStep(app);
  const beneath = tile(movable[0]);
  const expectUntouched = async (after) => {
    await app.waitFor("[data-phase=playing]");
    expect(await settled(app), after).toMatchObject({ board, moves });
  };

  await app.press("Show Preview");
  await app.clickRepeatedly(beneath);
  await expectUntouched("closing the preview");

  await app.press("Pause");
  await app.clickRepeatedly(".resume");
  await expectUntouched("Resume");

  await app.press("Give up");
  await app.clickRepeatedly("dialog [autofocus]");
  await expectUntouched("Cancel");

  await app.clickRepeatedly(".pictures");
  await app.waitFor("dialog button:has(img[src*=harbour])");
  await app.clickRepeatedly("dialog button:has(img[src*=harbour])");
  await expectUntouched("choosing a picture");

  await app.run(() => document.querySelector(".tiles").style.setProperty("--travel", "1e5s"));
  const gap = board.indexOf(0);
  await app.clickRepeatedly(tile(board[gap < 4 ? gap + 4 : gap - 4]));
  await app.run(() => {
    for (const slide of document.querySelector(".tiles").getAnimations({ subtree: true })) {
      slide.finish();
    }
  });
  expect((await settled(app)).moves, "a double click on a tile").toBe(moves + 1);

  await app.clickRepeatedly(".undo", 3, 20);
  await movesReach(app, moves + 4);

  await app.holdShows();
  await app.press("Shuffle");
  await app.waitFor("[data-show=shuffle]");
  await app.clickRepeatedly(tile((await app.view("sliding")).board.indexOf(0) === 5 ? 7 : 6));
  expect((await settled(app)).moves, "skipping the shuffle").toBe(0);
});

test("a result outlasts the tapping, and a held Enter presses one button", async () => {
  const app = await openSliding("nearly-won", { settings: { motion: "reduced" } });
  const last = tile(await winningTile(app));
  // The card is made to cover the board with Play Again, so that every later tap lands on it.
  await app.run(() => {
    document.querySelector(".verdict").style.position = "static";
    document.querySelector(".play-again").style.cssText = "position: absolute; inset: 0";
  });
  await app.clickRepeatedly(last, 8, 250);
  expect((await settled(app)).phase.kind).toBe("won");
  await app.press("Play Again");
  await app.waitFor("[data-phase=playing]");

  await app.run(() => {
    window.clicks = 0;
    addEventListener("click", () => window.clicks++);
    document.querySelector(".give-up").focus();
  });
  await xdotool("keydown", "Return");
  await sleep(1200);
  await xdotool("keyup", "Return");
  expect([await app.run(() => window.clicks), await app.count("dialog")]).toEqual([1, 1]);
});
