import { test } from "vitest";
import {
  figure,
  figureLongestFrame,
  frameRate,
  idleFrameRate,
  median,
  sleep,
} from "../support/meter";
import { openSliding, tile } from "../support/sliding";

/** Takes the gap three times round a 5×5 board, at 15 moves a second. */
function slideAround(app) {
  return app.run(async () => {
    const lap = ["Down", "Right", "Up", "Left"].flatMap((way) => Array(4).fill(`Arrow${way}`));
    for (const key of Array(3).fill(lap).flat()) {
      document.dispatchEvent(new KeyboardEvent("keydown", { key }));
      await new Promise((resume) => setTimeout(resume, 1000 / 15));
    }
  });
}

function shuffleThrough(app) {
  return app.run(() => {
    document.querySelector(".shuffle").click();
    return new Promise((resume) => setTimeout(resume, 5000));
  });
}

/** For each real mouse press on the tile, the frame in which it is first seen off its place. */
async function framesToMove(app, selector) {
  await app.run((selector) => {
    const tile = document.querySelector(selector);
    const place = () => getComputedStyle(tile).translate;
    window.delays = [];
    const count = async () => {
      const before = place();
      let frames = 0;
      for (; place() === before && frames < 60; frames++) await new Promise(requestAnimationFrame);
      window.delays.push(frames);
    };
    tile.addEventListener("pointerdown", count);
  }, selector);
  for (let press = 0; press < 11; press++) {
    const { x, y, width } = await app.box(selector);
    await app.drag({ x: x + width / 2, y: y + width / 2 });
    await sleep(300);
  }
  return app.run(() => window.delays);
}

test.each([
  ["numbers", undefined],
  ["gradient", null],
  ["picture", { kind: "builtIn", name: "harbour" }],
])("a 5×5 board of %s", async (look, picture) => {
  const app = await openSliding();
  await app.press("Home");
  await app.act("sliding", { kind: "chooseSize", size: "hard" });
  if (picture !== undefined) await app.act("sliding", { kind: "choosePicture", picture });
  await app.enter("sliding");
  const idle = await idleFrameRate(app);
  const share = async (work) => (await frameRate(app, () => work(app))) / idle;
  const name = `Sliding, 5×5 ${look}:`;
  figure(`${name} idle frames a second`, idle);
  figure(`${name} share of that at 15 slides a second`, await share(slideAround), {
    atLeast: 0.95,
  });
  await figureLongestFrame(app);
  const { movable } = await app.view("sliding");
  const delay = median(await framesToMove(app, tile(movable[0])));
  figure(`${name} median frames from press to motion`, delay, { atMost: 2 });
  figure(`${name} share of idle in the shuffle`, await share(shuffleThrough), { atLeast: 0.95 });
  await figureLongestFrame(app);
});
