import { expect, test } from "vitest";
import { Key, launch } from "../support/app";
import { expectAccessible } from "../support/axe";
import { prepared } from "../support/data";
import { sleep } from "../support/meter";
import {
  boardOnScreen,
  inStep,
  openSliding,
  shuffle,
  slide,
  tile,
  winningTile,
} from "../support/sliding";

test("giving up shows the solution, and clicking it out wins the same board", async () => {
  const app = await openSliding();
  await app.click(".sizes [value=easy]");
  const { board } = await shuffle(app);
  await app.press("Give up");
  await app.press("Show the solution");
  await app.waitFor(".tracks [value=best][aria-pressed=true]");
  const { review, history } = await app.view("sliding");
  const { moves } = review.best;
  expect(history).toEqual([]);
  expect(await app.text(".chart-caption")).toMatch(`${moves.length} moves, optimal`);

  expect((await shuffle(app, "Try this board again")).board).toEqual(board);
  for (const number of moves) await slide(app, number);
  await app.waitFor(".verdict");
  expect(await app.text(".verdict-text")).toBe(
    `Right on par! Par is ${moves.length} (optimal). A known board sets no record.`,
  );
  expect(await app.texts(".bests td")).toEqual(Array(6).fill("—"));
  expect(await shuffle(app, "Play Again")).toMatchObject({ origin: { kind: "fresh" }, moves: 0 });
  expect(await app.count(".verdict, .confetti")).toBe(0);
});

test("a win is celebrated, recorded and reviewed", async () => {
  const app = await openSliding("veteran");
  await app.run(() => {
    const note = () => {
      const flashes = document.getAnimations().filter(({ effect }) => effect.pseudoElement);
      flashes.sort((a, b) => a.effect.getTiming().delay - b.effect.getTiming().delay);
      window.party ??= {
        order: flashes.map(({ effect }) => Number(effect.target.value)),
        confetti: document.querySelectorAll(".board-area .confetti").length,
      };
    };
    new MutationObserver(note).observe(document.querySelector(".sliding"), {
      attributeFilter: ["data-show"],
    });
  });
  await app.click(tile(await winningTile(app)));
  await app.waitFor(".verdict");
  const order = Array.from({ length: 15 }, (_, index) => index + 1);
  expect(await app.run(() => window.party)).toEqual({ order, confetti: 1 });
  const { moves, par } = await inStep(app);
  const [shownMoves, time] = await app.texts(".verdict dd");
  expect([await app.text(".verdict h2"), shownMoves]).toEqual(["Congratulations!", `${moves}`]);
  expect(await app.texts(".bests .beaten")).toEqual([`New ${moves}`, `New ${time}`]);
  expect(app.data.read("sliding").rules.records.history[0].moves).toBe(moves);
  await expectAccessible(app);

  await app.press("Review");
  await app.waitFor(".chart-losses[d^=M]");
  await app.press("Your moves");
  const { start, moves: played } = (await app.view("sliding")).review.played;
  await expect.poll(() => boardOnScreen(app)).toEqual(start);
  await app.press("Step forward");
  await app.keys(Key.ARROW_RIGHT, Key.ARROW_LEFT);
  const afterOne = start.map((n) => (n === 0 ? played[0] : n === played[0] ? 0 : n));
  await expect.poll(() => boardOnScreen(app)).toEqual(afterOne);
  expect(await app.text(".counter-moves dd")).toBe(`1/${moves}`);
  await expectAccessible(app);
  await app.press("Best solution");
  await app.press("Play");
  await expect.poll(() => app.text(".counter-moves dd")).not.toBe(`0/${par.moves}`);
  await app.press("How to play");
  const held = await app.text(".counter-moves dd");
  await sleep(1000);
  expect(await app.text(".counter-moves dd"), "behind a dialog").toBe(held);
  await app.keys(Key.ESCAPE);
  await expect.poll(() => app.text(".counter-moves dd")).not.toBe(held);
  await app.clickRepeatedly(".review-close");
  expect((await inStep(app)).phase.kind, "after a double click").toBe("won");

  await app.press("History");
  expect(await app.count(".wins tbody tr")).toBe(10);
  const newest = await app.texts(".wins tbody tr:first-child td");
  expect(newest.slice(1)).toEqual(["Medium", `${moves}`, time, `${par.moves}`, "0"]);
  expect((await app.texts(".averages dd")).map((text) => text === "—")).toEqual([
    false,
    false,
    true,
  ]);
  await app.press("Records");
  await app.press("Clear Records");
  await app.press("Cancel");
  expect(await app.count(".bests .beaten")).toBe(2);
  await app.press("Clear Records");
  await app.press("Clear");
  await expect.poll(() => app.texts(".bests td")).toEqual(Array(6).fill("—"));
  expect(await app.texts(".verdict dt")).toEqual(["Moves", "Time"]);
});

test("with reduced motion nothing flashes or falls, and the result is the same", async () => {
  const app = await openSliding("nearly-won", { settings: { motion: "reduced" } });
  await app.click(tile(await winningTile(app)));
  await app.waitFor(".verdict");
  expect(await app.count(".confetti")).toBe(0);
  await app.click(".play-again");
  await app.waitFor("[data-phase=playing]");
  expect(await boardOnScreen(app)).toEqual((await app.view("sliding")).board);
});

test("another size in the middle of a win leaves no flash, confetti or card", async () => {
  const app = await openSliding("nearly-won");
  await app.run(() => {
    const screen = document.querySelector(".sliding");
    const interrupt = () => screen.dataset.show && screen.querySelector("[value=easy]").click();
    new MutationObserver(interrupt).observe(screen, { attributeFilter: ["data-show"] });
  });
  await app.click(tile(await winningTile(app)));
  await expect.poll(() => boardOnScreen(app)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 0]);
  expect(await app.count(".verdict, .confetti, [data-show]")).toBe(0);
  expect((await inStep(app)).history).toHaveLength(1);
});

test("Time Attack waits for a player who comes back to it", async () => {
  const app = await openSliding("last-seconds");
  await app.waitFor(".resume");
  expect(await app.view("sliding")).toMatchObject({ paused: true, clockRuns: false });
});

test("Time Attack ends by itself, and says how many tiles were in place", async () => {
  const app = await launch({ saves: { sliding: prepared("sliding", "last-moment") } });
  // Otherwise the last moment could pass while the screen opens.
  await app.act("sliding", { kind: "pause" });
  await app.act("sliding", { kind: "set", switch: "imageMode", on: true });
  await app.enter("sliding");
  await app.run(() => {
    const veil = document.querySelector(".ending");
    const note = () => {
      window.firstSight ??= veil.querySelector(".guarded .play-again") !== null;
    };
    new MutationObserver(note).observe(veil, { attributeFilter: ["hidden"] });
    // The preview opens as play resumes, so that the time runs out under it.
    const preview = () => veil.hidden && document.querySelector(".preview").click();
    const pauseCover = document.querySelector(".paused");
    new MutationObserver(preview).observe(pauseCover, { attributeFilter: ["hidden"] });
  });
  const previewed = await app.watchFor(".previewing");
  await app.click(".resume");
  await previewed();
  await app.waitFor(".verdict");
  expect(await app.run(() => window.firstSight), "guarded from the first").toBe(true);
  const [bar, sand] = [await app.box(".time-bar"), await app.box(".time-bar span")];
  expect(sand.right).toBeCloseTo(bar.left);
  const { inPlace } = await inStep(app);
  expect(await app.text(".verdict h2")).toBe("Time's Up!");
  expect(await app.text(".verdict-text")).toBe(`You had ${inPlace} of 15 tiles in place.`);
  expect(await app.text(".countdown dd")).toBe("0:00");
  await expectAccessible(app);

  await app.click(".sizes [value=hard]");
  await shuffle(app);
  expect(await app.text(".countdown dd")).toBe("1:30");
  await app.press("Time Attack");
  await expect.poll(() => app.count(".countdown, .time-bar")).toBe(0);
});

test("a typed code deals its board, and the daily keeps its own place", async () => {
  const app = await launch({ settings: { motion: "reduced" } });
  await app.act("sliding", { kind: "playDaily" });
  const daily = (await app.act("sliding", { kind: "hint" })).view;
  await app.enter("sliding");
  expect(await app.run(() => document.querySelector("h1").dataset.note)).toMatch(/^Daily/);
  await app.press("Game code");
  expect(await app.text("output.game-code")).toBe(daily.code);
  await app.click("dialog input");
  await app.keys("s0000 1zbjd", Key.RETURN);
  await expect.poll(() => boardOnScreen(app)).toEqual([5, 7, 1, 2, 4, 6, 0, 8, 3]);
  expect(await app.count('h1[data-note="No record"]')).toBe(1);
  await app.resize({ width: 320, height: 568 });
  const [shuffleButton, hint] = await Promise.all(
    [".shuffle", ".hint"].map((selector) => app.box(selector)),
  );
  expect(hint.y, "nothing wraps").toBe(shuffleButton.y);
  await app.click(".toast-action");
  await expect.poll(() => boardOnScreen(app)).toEqual(daily.board);
});
