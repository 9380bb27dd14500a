// Presses that come too soon, too late, or from another keyboard.
import { expect, test } from "vitest";
import { Key, launch, PHONE } from "../support/app";
import { prepared } from "../support/data";
import { atTable, expectTableToMatchEngine, play, ready } from "../support/war";

const chosen = (app) => app.texts('.war-bets [aria-pressed="true"]');

test("a result outlasts the taps that played the last round, and says all that it covers", async () => {
  const saves = { war: prepared("war", "victory", "--mode", "casino") };
  const app = await launch({ saves, size: PHONE, settings: { motion: "reduced" } });
  await app.act("war", { kind: "placeBet", bet: { on: "win", points: 3 } });
  const { rounds } = (await play(app)).tally;
  await app.clickRepeatedly('.game-card[data-game="war"]');
  await ready(app);
  expect((await play(app)).tally.rounds).toBe(rounds);

  // From inside the page, so that no slow step of the driver's passes for the player stopping.
  const reached = await app.run(async () => {
    const tap = (target) => {
      const event = { bubbles: true, cancelable: true, isPrimary: true, detail: 1 };
      for (const type of ["pointerdown", "pointerup", "click"]) {
        target.dispatchEvent(new PointerEvent(type, event));
      }
    };
    let reached = 0;
    tap(document.querySelector(".war-zone"));
    for (let onResult = 0; onResult < 5; ) {
      await new Promise((resume) => setTimeout(resume, 330));
      const again = document.querySelector(".war-again");
      if (again && onResult++ === 0) again.addEventListener("click", () => reached++);
      tap(again ?? document.querySelector(".war-zone"));
    }
    return reached;
  });
  expect(reached).toBe(0);
  expect(await app.text(".war-last-bet")).toBe("Your last bet won 3 points.");
  expect(await app.texts(".war-final-counts div")).toEqual(["Your cards52", "Computer’s cards0"]);

  await app.press("Menu");
  await app.press("Last game: Victory!");
  await app.press("Play Again");
  await expect.poll(() => app.text(".war-round")).toBe("Round 1 of ?");
});

test("a bet made during a war is said to be for the next round, and turning the phone shows what the old one paid", async () => {
  const app = await atTable("lost-war --mode casino", { size: PHONE });
  await app.keys("5");
  await expect.poll(async () => (await play(app)).bank.bet.points).toBe(5);
  const release = await app.holdShows();
  await app.keys(Key.SPACE);
  await app.waitFor(".war-card");
  await app.keys("2");
  expect(await chosen(app)).toEqual(["On a win", "2"]);
  expect(await app.text(".war-late-bet")).toBe(
    "This round’s bet stays 5 on a win. Your change is for the next round.",
  );
  await app.resize({ width: 640, height: 360 });
  await expectTableToMatchEngine(app);
  await release();
  expect(await app.texts(".war-verdict, .war-payout")).toEqual(["You Lose!", "−5"]);
  await expect.poll(async () => (await play(app)).bank.bet.points).toBe(2);
  await app.keys(Key.SPACE);
  await expect.poll(() => app.text(".war-late-bet")).toBe("");
});

test("bets are set from Russian and French keyboards, and Space draws after a click on help", async () => {
  const app = await atTable("win --mode casino");
  await app.run(() => {
    for (const [key, code] of [
      ["д", "KeyL"],
      ['"', "Digit3"],
    ]) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code, bubbles: true }));
    }
  });
  await expect.poll(() => chosen(app)).toEqual(["On a loss", "3"]);
  await app.press("How to play");
  await app.press("Close");
  await app.keys(Key.SPACE);
  await expect.poll(() => app.text(".war-payout")).toBe("−3");
});
