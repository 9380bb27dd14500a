// Ways to reach War's table and to watch its show from inside the page.
import { expect } from "vitest";
import { type App, Key, type Launch, launch } from "./app";
import { prepared } from "./data";

/** Opens the table, just short of a moment that `prepare-war` names. */
export async function atTable(moment: string, options: Launch = {}, ...actions: unknown[]) {
  const app = await launch({ saves: { war: prepared("war", ...moment.split(" ")) }, ...options });
  for (const action of actions) await app.act("war", action);
  await app.go("war/table");
  return app;
}

/** The game as the engine holds it. */
export async function play(app: App) {
  return (await app.view("war")).play;
}

export async function expectTableToMatchEngine(app: App) {
  await ready(app);
  const { counts, tally } = await play(app);
  expect(await app.texts(".war-count strong")).toEqual([`${counts.computer}`, `${counts.player}`]);
  const score = `Wins: ${tally.wins} | Losses: ${tally.losses} | Wars: ${tally.wars}`;
  expect(await app.text(".war-tally")).toBe(score);
  expect(await app.count(".war-card")).toBe(0);
}

/** Draws with the space bar, and waits until the round is over. */
export async function drawByKey(app: App) {
  await app.keys(Key.SPACE);
  await ready(app);
}

/** From now on every animation is made as usual, and runs a hundred times faster. */
export function hurry(app: App) {
  return app.run(() => {
    const { play } = Animation.prototype;
    Animation.prototype.play = function () {
      this.playbackRate = 100;
      play.call(this);
    };
  });
}

/** Presses the button that deals. The deal cannot end by itself before it is skipped. */
export async function skipTheDealAfter(app: App, button: string) {
  const release = await app.holdShows();
  await app.press(button);
  await app.press("Skip the deal");
  await release();
}

export function ready(app: App) {
  return app.waitFor('.war-table[data-phase="ready"]', 60_000);
}

/** Resolves `millis` after something first matches `selector`, as the page's frames count time. */
export function seen(app: App, selector: string, millis = 0) {
  return app.run(
    async (selector, millis) => {
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      await new Promise((resume) => setTimeout(resume, millis));
    },
    selector,
    millis,
  );
}

/** Notes each change to what the table shows, so that a test need not catch it in flight. */
export async function record(app: App) {
  await app.run(() => {
    const table = document.querySelector(".war-table");
    const all = (selector) => [...table.querySelectorAll(selector)];
    const text = (selector) => table.querySelector(selector)?.textContent ?? "";
    window.notes = [];
    let last = "";
    const note = () => {
      const now = {
        phase: table.dataset.phase,
        locked: table.querySelector(".war-draw").getAttribute("aria-disabled") === "true",
        cards: all(".war-card").length,
        faces: all(".war-card .war-face").map((face) => face.getAttribute("aria-label")),
        counts: all(".war-count strong").map((count) => Number(count.textContent)),
        banner: text(".war-banner"),
        verdict: text(".war-verdict"),
        score: [".war-tally", ".war-log ol", ".war-bank"].map(text).join(),
        effects: all(".war-cascade, .war-flash, .war-deck")
          .map(({ className }) => className)
          .join(),
      };
      if (JSON.stringify(now) !== last) window.notes.push(now);
      last = JSON.stringify(now);
    };
    note();
    const everything = { subtree: true, childList: true, attributes: true };
    new MutationObserver(note).observe(table, everything);
  });
  return () => app.run(() => window.notes);
}

/** Speed War at 3×, with the same ranks in the same order on both sides: it ties to the last card. */
export function mirroredDeal() {
  const save = prepared("war", "win", "--mode", "speed");
  save.data.rules.options.fastForward = true;
  const ranks = Array.from({ length: 13 }, (_, index) => index + 2);
  const pile = (...suits) => suits.flatMap((suit) => ranks.map((rank) => ({ rank, suit })));
  const piles = { player: pile("hearts", "spades"), computer: pile("clubs", "diamonds") };
  Object.assign(save.data.open.position.piles, piles);
  return save;
}
