import { test } from "vitest";
import {
  figure,
  figureLongestFrame,
  frameRate,
  idleFrameRate,
  median,
  sleep,
} from "../support/meter";
import { boardOnScreen, openSliding, tile } from "../support/sliding";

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
  await app.act("sliding", { kind: "chooseShape", shape: { width: 5, height: 5 } });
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

/** Sweeps the pointer to and fro over a 10×10 board, a cell at a time and 30 cells a second. */
function sweep(app, moves: number) {
  return app.run(async (moves) => {
    const area = document.querySelector(".tiles");
    const { x, y, width } = area.getBoundingClientRect();
    const count = () => Number(document.querySelector(".counter-moves dd").textContent);
    const snake = Array.from({ length: 100 }, (_, at) => {
      const row = 9 - Math.floor(at / 10);
      return [row, row % 2 ? 9 - (at % 10) : at % 10];
    });
    // Back down the right column, so that a move that is lost or out of order changes the board.
    const lap = [...snake.slice(1), ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map((row) => [row, 9])];
    const [cells, frames, start, first] = [[], [], performance.now(), count()];
    const watch = async (move) => {
      let frame = 0;
      do {
        await new Promise(requestAnimationFrame);
        frame++;
      } while (count() <= first + move && frame < 60);
      frames.push(frame);
    };
    const watched = [];
    for (let move = 0; move < moves; move++) {
      await new Promise((resume) =>
        setTimeout(resume, start + (move * 1000) / 30 - performance.now()),
      );
      const [row, column] = lap[move % lap.length];
      const [clientX, clientY] = [
        x + (column + 0.5) * (width / 10),
        y + (row + 0.5) * (width / 10),
      ];
      area.dispatchEvent(new PointerEvent("pointermove", { clientX, clientY, isPrimary: true }));
      cells.push(row * 10 + column);
      watched.push(watch(move));
    }
    await Promise.all(watched);
    return { cells, frames, seconds: (performance.now() - start) / 1000 };
  }, moves);
}

test("speed-solving a 10×10 board for a minute", { timeout: 180_000 }, async () => {
  const app = await openSliding();
  await app.press("Home");
  await app.act("sliding", { kind: "chooseShape", shape: { width: 10, height: 10 } });
  await app.act("sliding", { kind: "set", switch: "speed", on: true });
  await app.act("sliding", { kind: "shuffle" });
  const gap = (await app.view("sliding")).board.indexOf(0);
  await app.act("sliding", { kind: "point", cell: 90 + (gap % 10) });
  await app.act("sliding", { kind: "point", cell: 99 });
  await app.enter("sliding");
  const { board } = await app.view("sliding");
  const runs = [];
  // Whole laps, in parts that the driver will wait for.
  for (let part = 0; part < 6; part++) runs.push(await sweep(app, 3 * 108));
  for (const cell of runs.flatMap((run) => run.cells)) {
    board[board.indexOf(0)] = board[cell];
    board[cell] = 0;
  }
  const frames = runs.flatMap((run) => run.frames);
  const seconds = runs.reduce((sum, run) => sum + run.seconds, 0);
  const wrong = (await boardOnScreen(app)).filter((number, cell) => number !== board[cell]);
  const name = "Sliding, speed-solving 10×10:";
  figure(`${name} moves a second`, Math.round(frames.length / seconds), { atLeast: 30 });
  figure(`${name} tiles out of place afterwards`, wrong.length, { atMost: 0 });
  const share = (most) => frames.filter((count) => count <= most).length / frames.length;
  figure(`${name} share shown in the next frame`, share(1), { atLeast: 1 });
  figure(`${name} share shown within two frames`, share(2));
});
