import { expect, test } from "vitest";
import { Key, launch } from "../support/app";
import { prepared } from "../support/data";
import {
  figure,
  figureLongestFrame,
  frameRate,
  idleFrameRate,
  mean,
  median,
} from "../support/meter";
import { atTable, hurry, play, seen } from "../support/war";

const READY = '.war-table[data-phase="ready"]';
const SMOOTH = { atLeast: 0.9 };

test("frame rates", async () => {
  const measure = async (name, app, idle) => {
    const rate = await frameRate(app, () => seen(app, READY));
    figure(`War: ${name}, share of idle frame rate`, rate / idle, SMOOTH);
    await figureLongestFrame(app);
    await app.kill();
  };

  const dealing = await launch();
  await dealing.go("war");
  await seen(dealing, ".war-title", 1000);
  const idle = await idleFrameRate(dealing);
  figure("War: idle, frames a second", idle);
  await dealing.press("New Game");
  await seen(dealing, ".war-card");
  await measure("the deal", dealing, idle);

  const fighting = await atTable("war");
  await fighting.keys(Key.SPACE);
  await measure("a war", fighting, idle);

  // A Queen and a King over a pot of two Jacks.
  const trick = await atTable("war --mode tactics", {}, { kind: "setDeck", deck: "figures" });
  await trick.click(".war-hand > button:not(.empty)");
  await measure("a trick of four drawn figures", trick, idle);

  const drawn = await atTable("victory", {}, { kind: "setDeck", deck: "figures" });
  await drawn.keys(Key.SPACE);
  await seen(drawn, ".war-cascade");
  await measure("the cascade of the drawn deck", drawn, idle);

  const ending = await atTable("victory");
  await ending.keys(Key.SPACE);
  await seen(ending, ".war-cascade");
  await measure("the cascade", ending, idle);
});

/** The time from one draw to the next, or to the Draw button's return, for ordinary rounds. */
function roundLengths(app, rounds, byHand) {
  return app.run(
    async (rounds, byHand) => {
      const table = document.querySelector(".war-table");
      const title = table.querySelector(".war-round");
      const until = async (done) => {
        while (!done()) await new Promise(requestAnimationFrame);
        return performance.now();
      };
      const lengths = [];
      while (lengths.length < rounds) {
        const [start, round] = [performance.now(), title.textContent];
        // Dated a second apart, or presses this quick would be a child's drumming.
        window.pressedAt = Math.max(window.pressedAt ?? 0, start) + 1000;
        const press = new MouseEvent("click", { bubbles: true });
        Object.defineProperty(press, "timeStamp", { value: window.pressedAt });
        if (byHand) table.querySelector(".war-draw").dispatchEvent(press);
        const over = () => (byHand ? table.dataset.phase === "ready" : title.textContent !== round);
        lengths.push((await until(over)) - start);
      }
      return lengths;
    },
    rounds,
    byHand,
  );
}

test("pace", async () => {
  const classic = await atTable("win");
  figure("War: an ordinary round, ms", median(await roundLengths(classic, 3, true)), {
    atMost: 1500,
  });
  await classic.kill();

  const speed = await atTable("win --mode speed");
  await speed.press("Resume");
  figure("War: Speed War, ms from draw to draw", median(await roundLengths(speed, 5, false)));
  await speed.keys("f");
  figure("War: Speed War at 3×, ms from draw to draw", median(await roundLengths(speed, 9, false)));
});

test("thousands of rounds", { timeout: 900_000 }, async () => {
  const app = await launch({ saves: { war: prepared("war", "long-game", "--mode", "casino") } });
  const { code } = await play(app);
  await hurry(app);
  const thousandRounds = async () => {
    // Dealt from its code, since JavaScript's numbers round off a saved generator's state.
    await app.go("");
    await app.act("war", { kind: "playCode", code });
    await app.go("war/table");
    const [elements, megabytes] = [[], []];
    while (elements.length < 20) {
      await roundLengths(app, 50, true);
      elements.push(await app.run(() => document.querySelectorAll("*").length));
      megabytes.push(app.process.megabytes());
    }
    expect((await play(app)).tally.rounds).toBe(1000);
    return { elements, megabytes };
  };
  // Garbage collection swings the memory by 40 MiB, so whole thousands are compared.
  const runs = [await thousandRounds(), await thousandRounds(), await thousandRounds()];
  const means = runs.map(({ megabytes }) => mean(megabytes));
  figure("War: memory after 50 rounds, MiB", runs[0].megabytes[0]);
  for (const [index, value] of means.entries()) {
    figure(`War: mean memory over rounds ${index * 1000} to ${index + 1}000, MiB`, value);
  }
  figure("War: memory gained in 1,000 rounds, MiB", (means[2] - means[0]) / 2, { atMost: 15 });
  const elements = runs.map((run) => median(run.elements));
  figure("War: elements gained since the first thousand", elements[2] - elements[0], { atMost: 0 });
});
