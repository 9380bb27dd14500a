import { expect, test } from "vitest";
import { Pace } from "./pace";

const CLASSIC = { outcome: null, drawEvery: null, timeToDraw: null, awaits: "draw", rivalry: null };
const SPEED = { ...CLASSIC, drawEvery: 1500 };
const TIMED = { ...CLASSIC, timeToDraw: 3000 };
const answered = () => new Promise((resume) => setTimeout(resume));

/** A table whose shows and countdowns last until the test ends them. */
async function seated(play, opening = "continue") {
  const table = { play, draws: 0, enginePaused: false, showing: false, countdown: undefined };
  const endShow = () => {
    if (!table.showing) return;
    table.showing = false;
    pace.showEnded();
  };
  const pace = new Pace({
    play: () => table.play,
    async act({ kind }) {
      if (kind === "pause" || kind === "resume") table.enginePaused = kind === "pause";
      if (kind === "draw") table.draws++;
      if (kind !== "draw" && kind !== "newGame") return;
      await null;
      table.showing = true;
      pace.showBegan(kind === "draw" ? "round" : "deal");
    },
    skipShow: endShow,
    countDown(kind, _, done) {
      table.countdown = { kind, done };
      return () => Object.assign(table, { countdown: undefined });
    },
    drawAtRest: () => pace.showResult(table.play.outcome !== null),
    changed() {},
    toggled() {},
  });
  const runOut = () => {
    const { done } = table.countdown;
    table.countdown = undefined;
    done();
    return answered();
  };
  await pace.changeGame({ kind: opening });
  return { pace, table, endShow, runOut };
}

test("one round is drawn however often it is asked for, until its show has ended", async () => {
  const { pace, table, endShow } = await seated(CLASSIC);
  expect(pace.paused).toBe(false);
  pace.proceed("key");
  pace.proceed("tap");
  await answered();
  pace.proceed("button");
  expect([table.draws, pace.phase]).toEqual([1, "round"]);
  endShow();
  pace.proceed("repeat");
  expect(table.draws).toBe(1);
  pace.proceed("key");
  expect(table.draws).toBe(2);
});

test("a round for two turns when both have pressed, and a press while cards move is not kept", async () => {
  const { pace, table, endShow } = await seated({ ...CLASSIC, rivalry: {} });
  for (const side of ["player", "player"]) pace.pressPile(side);
  pace.proceed("key");
  expect([table.draws, pace.hasPressed("player")]).toEqual([0, true]);
  for (const side of ["computer", "computer", "player"]) pace.pressPile(side);
  await answered();
  endShow();
  pace.pressPile("computer");
  expect([table.draws, pace.hasPressed("player")]).toEqual([1, false]);
});

test("a key or a tap skips the deal and draws nothing, and the button does neither", async () => {
  const { pace, table } = await seated(CLASSIC, "newGame");
  pace.proceed("button");
  expect(pace.phase).toBe("deal");
  pace.proceed("tap");
  expect([table.draws, pace.phase]).toEqual([0, "ready"]);
});

test("Speed War starts by itself after a deal, but waits when it is continued", async () => {
  const dealt = await seated(SPEED, "newGame");
  dealt.endShow();
  expect(dealt.table.draws).toBe(1);

  const { pace, table } = await seated(SPEED);
  pace.proceed("repeat");
  expect([pace.paused, table.enginePaused, table.draws]).toEqual([true, true, 0]);
  pace.proceed("key");
  expect([pace.paused, table.enginePaused, table.draws]).toEqual([false, false, 1]);
});

test("Speed War's next round waits for both the beat and the show", async () => {
  const { pace, table, endShow, runOut } = await seated(SPEED);
  pace.togglePause();
  await answered();
  endShow();
  expect(table.draws).toBe(1);
  await runOut();
  expect(table.draws).toBe(2);
  await runOut();
  expect(table.draws).toBe(2);
  endShow();
  expect(table.draws).toBe(3);
});

test("the timer draws when it runs out, and a draw by hand cancels it", async () => {
  const { pace, table, endShow, runOut } = await seated(TIMED);
  pace.togglePause();
  await runOut();
  expect([table.draws, table.countdown]).toEqual([1, undefined]);
  endShow();
  expect(table.countdown.kind).toBe("timer");
  pace.proceed("tap");
  expect([table.draws, table.countdown]).toEqual([2, undefined]);
});

test("a dialog freezes any game, and leaves the player's own pause as it was", async () => {
  for (const [play, paused] of [
    [CLASSIC, false],
    [SPEED, true],
  ]) {
    const { pace, table } = await seated(play);
    pace.cover(true);
    expect([pace.frozen, table.enginePaused]).toEqual([true, true]);
    pace.cover(false);
    expect([pace.frozen, table.enginePaused, table.draws]).toEqual([paused, paused, 0]);
  }
});

test("the last round can be paused, but not the result", async () => {
  const { pace, table, endShow, runOut } = await seated(SPEED);
  pace.togglePause();
  await answered();
  table.play = { ...SPEED, outcome: {} };
  pace.pause();
  expect(pace.paused).toBe(true);
  endShow();
  pace.pause();
  await runOut();
  expect([pace.paused, table.draws]).toEqual([false, 1]);
});
