import { expect, test } from "vitest";
import { Key, launch, PHONE } from "../support/app";
import { expectAccessible } from "../support/axe";
import { until, xdotool } from "../support/desktop";
import {
  atTable,
  drawByKey,
  expectTableToMatchEngine,
  play,
  ready,
  record,
  skipTheDealAfter,
} from "../support/war";

const inOrder = (values) => values.filter((value, at) => value && value !== values[at - 1]);

test("a game is dealt, played and resumed after a restart", async () => {
  const app = await launch();
  await app.enter("war");
  await expectAccessible(app);
  await app.press("Unlucky");
  await app.press("100 rounds");
  const deck = await app.watchFor(".war-deck");
  await app.press("New Game");
  await deck();
  expect(await app.text(".war-plaque")).toBe(
    "Classic War · Unlucky Unlucky computer: you win 70% of wars.",
  );
  await expectTableToMatchEngine(app);
  expect(await app.texts(".war-count strong")).toEqual(["26", "26"]);

  await app.press("Draw Card");
  await expectTableToMatchEngine(app);
  expect(await app.text(".war-round")).toBe("Round 1 of 100");
  const line = await app.text(".war-log li");
  expect(line).toMatch(/^Round 1: (Your|Their) \w+[♠♥♦♣] beat (their|your) \w+[♠♥♦♣]/);
  expect(await app.text(".announcements")).toMatch(/ of \w+ beat .* You have \d+ cards\./);
  await expectAccessible(app);

  await app.restart();
  await app.enter("war");
  await app.onScreen("war/table");
  expect(await app.text(".war-log li")).toBe(line);
  await expectTableToMatchEngine(app);
});

test("a war gives nothing away before its fourth cards are shown", async () => {
  const app = await atTable("war");
  const watched = await record(app);
  const release = await app.holdShows();
  await app.press("Draw Card");
  await app.waitFor(".war-card");
  await app.keys(Key.SPACE, Key.RETURN);
  await release();
  await expectTableToMatchEngine(app);

  const [before, ...notes] = await watched();
  expect(inOrder(notes.map((note) => note.banner || note.verdict))).toEqual([
    "WAR!",
    "10 cards at stake!",
    "You Win!",
  ]);
  const won = notes.findIndex(({ verdict }) => verdict === "You Win!");
  expect(notes[won]).toMatchObject({ cards: 10, counts: before.counts.map((cards) => cards - 5) });
  expect(notes[won].faces).toHaveLength(4);
  for (const { score, locked } of notes.slice(0, won + 1)) {
    expect({ score, locked }).toEqual({ score: before.score, locked: true });
  }
  for (const { counts, cards } of notes) expect(counts[0] + counts[1] + cards).toBe(52);
  expect(notes.at(-1).counts).toEqual([before.counts[0] - 5, before.counts[1] + 5]);
});

test("a double war can be fast-forwarded and paused", async () => {
  const app = await atTable("double-war --mode speed");
  const watched = await record(app);
  await app.keys("f");
  // From inside the page, since at 3× the banner is gone in half a second.
  await app.run(async () => {
    const pause = document.querySelector(".war-pause");
    pause.click();
    while (!document.querySelector(".war-banner")) await new Promise(requestAnimationFrame);
    pause.click();
  });
  const settled = await play(app);
  expect(settled.recent[0]).toMatchObject({ wars: 2, cards: 18, winner: "player" });
  await app.frames(5);
  const still = await watched();
  await app.frames(30);
  expect(await watched()).toEqual(still);

  await app.press("Resume");
  const story = async () => inOrder((await watched()).map((note) => note.banner || note.verdict));
  await expect.poll(story).toContain("You Win!");
  expect((await story()).slice(0, 5)).toEqual([
    "WAR!",
    "10 cards at stake!",
    "DOUBLE WAR!!",
    "18 cards at stake!",
    "You Win!",
  ]);
});

test("Back or closing the app in the middle of a double war changes nothing", async () => {
  const app = await atTable("double-war");
  const { rounds } = (await play(app)).tally;
  await app.holdShows();
  await app.keys(Key.SPACE);
  await app.waitFor(".war-card");
  const { elapsed: _, ...settled } = await play(app);
  expect(settled.tally.rounds).toBe(rounds + 1);
  await app.keys(Key.ESCAPE);
  await app.onScreen("war");
  await app.restart();
  await app.enter("war");
  await expectTableToMatchEngine(app);
  expect(await play(app)).toMatchObject(settled);
});

test("Speed War plays itself to the end at 3×, and its statistics survive a restart", async () => {
  const app = await atTable("victory --mode speed --before 5");
  await app.press("Fast-forward 3×");
  const cascade = await app.watchFor(".war-cascade");
  await app.press("Resume");
  await cascade();
  await app.waitFor(".war-ending");
  const { tally } = await play(app);
  expect(await app.text(".war-ending h2")).toBe("Victory!");
  expect(await app.text(".war-ending .war-figures div")).toBe(`Rounds${tally.rounds}`);

  await app.restart();
  await app.enter("war");
  await app.press("Statistics");
  const figures = () => app.texts(".war-statistics dd");
  const records = ["1", expect.stringMatching(/^(10|18)$/), `${tally.rounds} rounds`, "–", "–"];
  expect(await figures()).toEqual(["1", "1", "0", "100%", ...records, `${tally.wars}`]);
  await expectAccessible(app);
  await app.press("Casino");
  expect((await figures())[0]).toBe("0");

  await app.press("Speed");
  await app.press("Clear statistics");
  await app.press("Cancel");
  expect((await figures())[0]).toBe("1");
  await app.press("Clear statistics");
  await app.press("Clear");
  await expect.poll(async () => (await figures())[0]).toBe("0");
});

test("a Casino game pays its bets, and the final bank is a record", async () => {
  const app = await atTable("victory --mode casino --quick --before 2");
  await expectAccessible(app);
  const start = await play(app);
  await app.press("On a loss");
  await app.press("3");
  await drawByKey(app);
  const change = (await play(app)).tally.wins > start.tally.wins ? -3 : 3;
  expect(await app.text(".war-bank strong")).toBe(`${start.bank.points + change}`);
  expect(await app.text(".war-payout")).toBe(change > 0 ? "+3" : "−3");
  expect(await app.texts('.war-bets [aria-pressed="true"]')).toEqual(["On a loss", "3"]);

  await app.keys("0", Key.RETURN);
  await app.waitFor(".war-ending");
  expect(await app.text(".war-ending")).toContain(`Bank${start.bank.points + change}`);
  expect(await app.texts(".war-broken li")).toContain("New record Best final bank");
  await skipTheDealAfter(app, "Play Again");
  await expectTableToMatchEngine(app);
  expect(await app.text(".war-bank")).toBe("Bank 20");
  expect(await app.count(".war-ending, .war-cascade")).toBe(0);
});

test("the timer plays a round by itself, and stands still under a dialog", async () => {
  const app = await atTable("win --timer");
  const { rounds } = (await play(app)).tally;
  const bar = async () => (await app.box(".war-timer div")).width;
  const full = await bar();
  await app.run(async (full) => {
    document.querySelector(".war-pause").click();
    const width = () => document.querySelector(".war-timer div").getBoundingClientRect().width;
    while (width() > full * 0.95) await new Promise(requestAnimationFrame);
    document.querySelector(".bar-help").click();
  }, full);
  await app.frames(5);
  const held = await bar();
  expect(held).toBeGreaterThan(0);
  expect((await play(app)).tally.rounds).toBe(rounds);
  await expectAccessible(app);
  expect(await bar()).toBe(held);
  const verdict = await app.watchFor('.war-verdict[data-tone="won"]');
  await app.keys(Key.ESCAPE);
  expect(await verdict()).toBe("You Win!");
  expect((await play(app)).tally.rounds).toBeGreaterThan(rounds);
});

test("on a phone, a tap anywhere draws, but not on a bet or the log", async () => {
  const app = await atTable("win --mode casino", { size: PHONE });
  const { rounds } = (await play(app)).tally;
  expect(await app.texts(".war-actions button")).toEqual(["Tap anywhere to draw"]);
  expect(await app.count(".war-log li")).toBe(1);
  await app.press("2");
  await app.click(".war-bank");
  await app.press("Round log");
  await app.click(".war-log li");
  expect(await app.count(".war-log li")).toBe(5);
  await expectAccessible(app);
  expect((await play(app)).tally.rounds).toBe(rounds);

  await app.drag({ x: 20, y: 150 });
  await expectTableToMatchEngine(app);
  expect((await play(app)).tally.rounds).toBe(rounds + 1);
});

test.for([PHONE, { width: 320, height: 568 }, { width: 640, height: 360 }])(
  "at $width×$height, the open log leaves Pause clear, and Escape folds it",
  async (size) => {
    const app = await atTable("win --mode speed", { size });
    await app.press("Round log");
    const [log, pause] = [await app.box(".war-log ol"), await app.box(".war-pause")];
    const gap = Math.max(log.y - (pause.y + pause.height), pause.y - (log.y + log.height));
    expect(gap).toBeGreaterThanOrEqual(0);
    await app.keys(Key.ESCAPE);
    await expect.poll(() => app.count(".war-log li")).toBe(1);
    // The bar's arrow always leaves.
    await app.press("Round log");
    await app.press("Back");
    await app.onScreen("war");
  },
);

test("with reduced motion nothing flashes or cascades, and running short is explained", async () => {
  const app = await atTable("short", { settings: { motion: "reduced" } });
  const watched = await record(app);
  await drawByKey(app);
  const notes = await watched();
  expect(inOrder(notes.map((note) => note.banner || note.verdict)).slice(-2)).toEqual([
    "The computer had only 2 cards left!",
    "You Win!",
  ]);
  expect(inOrder(notes.map(({ effects }) => effects))).toEqual([]);
  expect(await app.text(".war-reason")).toContain("a war needs four");
  await app.keys(Key.SPACE);
  expect(await app.text(".war-ending h2")).toBe("Victory!");
  await expectAccessible(app);
});

test("a typed code or the daily deal never costs the game under way", async () => {
  const app = await atTable("win");
  const before = await play(app);
  await app.press("Game code");
  await app.click("dialog input");
  await app.keys("w0600 002tk", Key.RETURN);
  await expect.poll(() => app.text(".war-rules")).toBe("Casino War · Lucky");
  await app.press("Bring it back");
  await expect.poll(() => app.text(".war-rules")).toBe("Classic War · Fair");
  await expectTableToMatchEngine(app);

  await app.press("Home");
  await skipTheDealAfter(app, "Play today’s War");
  await ready(app);
  expect(await app.text(".war-rules")).toBe("Daily deal · Fair");
  expect(await app.text(".war-round")).toBe("Round 1 of 100");
  expect((await app.view("war")).toContinue.id).toBe(before.id);
});

test("on a phone the result waits for the cascade", async () => {
  const app = await atTable("victory", { size: PHONE });
  const cascade = await app.watchFor(".war-table:has(.war-cascade)");
  const result = await app.watchFor(".war-table:not(:has(.war-cascade)) .war-ending");
  await app.press("Tap anywhere to draw");
  expect(await cascade()).not.toContain("Victory!");
  expect(await result()).toContain("Victory!");
});

test("hiding the window pauses Speed War", async () => {
  const app = await atTable("loss --mode speed");
  await app.press("Resume");
  await until(async () => !(await play(app)).paused);
  await xdotool("windowminimize", await app.windowId());
  await expect.poll(async () => (await play(app)).paused).toBe(true);
});

test("a round's animations are let go of, since WebKit keeps any that has a timeline", async () => {
  const app = await atTable("win");
  await app.run(() => {
    const { play } = Animation.prototype;
    window.played = [];
    Animation.prototype.play = function () {
      window.played.push(this);
      play.call(this);
    };
  });
  await drawByKey(app);
  expect(new Set(await app.run(() => window.played.map(({ timeline }) => !timeline)))).toEqual(
    new Set([true]),
  );
});
