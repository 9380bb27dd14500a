import { expect, test } from "vitest";
import { Key, launch } from "../support/app";
import { prepared } from "../support/data";
import { figure, frameRate, idleFrameRate, median } from "../support/meter";
import { atTable, play, seen } from "../support/war";

const READY = '.war-table[data-phase="ready"]';
const SMOOTH = { atLeast: 0.9 };

test("frame rates", async () => {
  const measure = async (name, app, idle) => {
    const rate = await frameRate(app, () => seen(app, READY));
    figure(`War: ${name}, share of idle frame rate`, rate / idle, SMOOTH);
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
        if (byHand) table.querySelector(".war-draw").click();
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

test("a thousand rounds", { timeout: 900_000 }, async () => {
  // Dealt again from its code, since JavaScript's numbers round off a saved generator's state.
  const app = await launch({ saves: { war: prepared("war", "long-game", "--mode", "casino") } });
  await app.act("war", { kind: "playCode", code: (await play(app)).code });
  await app.go("war/table");
  // Every animation is made as usual, and runs a hundred times faster.
  await app.run(() => {
    const { play } = Animation.prototype;
    Animation.prototype.play = function () {
      this.playbackRate = 100;
      play.call(this);
    };
  });
  const hundredRounds = async () => {
    await roundLengths(app, 100, true);
    const elements = await app.run(() => document.querySelectorAll("*").length);
    return { elements, megabytes: app.process.megabytes() };
  };
  const samples = [];
  while (samples.length < 11) samples.push(await hundredRounds());
  expect((await play(app)).tally.rounds).toBe(1100);
  const growth = (name) => {
    const values = samples.map((sample) => sample[name]);
    return median(values.slice(-3)) - median(values.slice(0, 3));
  };
  figure("War: memory after the first 100 rounds, MiB", samples[0].megabytes);
  figure("War: memory gained in 1,000 more rounds, MiB", growth("megabytes"), { atMost: 15 });
  figure("War: elements gained in 1,000 more rounds", growth("elements"), { atMost: 5 });
});
