// Random clicks, double clicks, drags, keys, turns, Backs, restarts and switches of player. The
// seed decides the moves, the date and every deal, so `MONKEY_SEED` plays a failure again.
import { expect, test } from "vitest";
import { DESKTOP, Key, launch, PHONE } from "../support/app";
import { dataWithPlayers } from "../support/players";
import { boardOnScreen } from "../support/sliding";
import { World } from "../support/world";

const STEPS = Number(process.env.MONKEY_STEPS ?? 400);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const STEPS_BETWEEN_CHECKS = 50;
const STEPS_BETWEEN_RESTARTS = 150;
const GAMES = ["sliding", "jigsaw", "war"];
const KEYS = [
  Key.UP,
  Key.DOWN,
  Key.LEFT,
  Key.RIGHT,
  Key.RETURN,
  Key.SPACE,
  Key.TAB,
  ..."hprftegl135+-0z",
];
const SIZES = [DESKTOP, PHONE, { width: 640, height: 360 }, { width: 768, height: 1024 }];

let state = SEED;
function random() {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return state / 2 ** 32;
}
const pick = (items) => items[Math.floor(random() * items.length)];

/** The native pickers are another program's windows, which the monkey could not leave. */
function keepPickersShut() {
  const guard = (event) => {
    const name = event.target.closest?.("button")?.textContent ?? "";
    if (/Upload|Export|Choose a file/.test(name)) event.stopImmediatePropagation();
  };
  addEventListener("click", guard, true);
}

/** The middle of a control that can be reached, scrolled into view. Leaving is the Backs' job. */
function aimAtControl(luck) {
  const scope = [...document.querySelectorAll(".screen:not([inert]), dialog[open]")].at(-1);
  const controls = [...(scope?.querySelectorAll("button:not(.bar-home, .bar-up), input") ?? [])];
  const shown = controls.filter((control) => control.getClientRects().length > 0);
  const control = shown[Math.floor(luck * shown.length)];
  control?.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = (control ?? document.body).getBoundingClientRect();
  const within = (at, size) => Math.max(1, Math.min(at, size - 2));
  return { x: within(x + width / 2, innerWidth), y: within(y + height / 2, innerHeight) };
}

const textOf = (app, selector) => app.run((s) => document.querySelector(s).textContent, selector);

/**
 * What the screen shows and what the engine holds, or nothing while the two may differ. That is
 * asked at every reading, because the monkey's last pause may still be on its way.
 */
const READINGS = {
  async sliding(app) {
    const { review, paused, board, moves } = await app.view("sliding");
    if (review || paused) return;
    const count = await textOf(app, ".counter-moves dd");
    const screen = [await boardOnScreen(app), count, await app.count("[data-show]")];
    return [screen, [board, moves, 0]];
  },
  async "jigsaw/table"(app) {
    const { joins } = (await app.view("jigsaw")).open;
    return [await textOf(app, ".jigsaw-count strong"), joins];
  },
  async "war/table"(app) {
    const { paused, outcome, counts } = (await app.view("war")).play;
    // The engine does not pause a game that is over, though its last round may still be on show.
    if (outcome ? await app.count(".war-table.paused") : paused) return;
    return [await textOf(app, '.war-seat[data-side="player"] strong'), counts.player];
  },
};

async function expectScreenToAgreeWithEngine(app) {
  await expect.poll(() => app.run(() => document.querySelectorAll(".screen").length)).toBe(1);
  await app.waitFor(".screen .app-bar");
  // A result that arrives under a dialog takes the first Escape.
  for (let open = (await app.count("dialog")) + 1; open > 0; open--) {
    if (await app.count("dialog")) await app.keys(Key.ESCAPE);
  }
  await expect.poll(() => app.count("dialog")).toBe(0);
  const route = await app.run(() => document.querySelector(".screen").dataset.route);
  const difference = async () => {
    const [screen, engine] = (await READINGS[route]?.(app)) ?? [];
    return `${screen}` === `${engine}` ? undefined : { screen, engine };
  };
  await expect.poll(difference, { timeout: 60_000, message: route }).toBeUndefined();
  return route;
}

test("a monkey finds no error, no stuck screen and no screen that disagrees with its engine", {
  timeout: 120_000 + STEPS * 400,
}, async () => {
  const world = new World();
  const data = dataWithPlayers([{ name: "Ada" }, { name: "Mia", betting: false }, { name: "Leo" }]);
  const app = await launch({ data, environment: world.environment });
  await app.run(keepPickersShut);
  let size = DESKTOP;
  const anywhere = () => ({
    x: 1 + random() * (size.width - 3),
    y: 60 + random() * (size.height - 62),
  });
  const resize = (wanted) => {
    size = wanted;
    return app.resize(size);
  };
  const doubleClick = async () => {
    const { x, y } = await app.run(aimAtControl, random());
    const there = { x: Math.round(x), y: Math.round(y), duration: 0 };
    await app.driver.actions({ async: true }).move(there).click().pause(80).click().perform();
  };
  const restart = async (end) => {
    await app[end]();
    await app.start();
    await app.resize(size);
    await app.run(keepPickersShut);
    await app.enter(pick(GAMES));
  };
  // In the middle of whatever is going on. The monkey may have removed the others.
  const switchPlayer = async () => {
    // A Back that is still on its way overrides the address.
    for (let tries = 0; tries < 3; tries++) {
      await app.run(() => location.assign("#/"));
      if ((await expectScreenToAgreeWithEngine(app)) === "") break;
    }
    await app.onScreen("");
    if (await app.count(".bar-player")) {
      await app.click(".bar-player");
      await app.waitFor(".player-tile");
      const place = 1 + Math.floor(random() * (await app.count(".player-tile")));
      await app.click(`.player-tile:nth-child(${place})`);
      await expect.poll(() => app.count("dialog")).toBe(0);
    }
    await app.enter(pick(GAMES));
  };
  const moves = [
    [2, switchPlayer],
    [40, async () => app.drag(await app.run(aimAtControl, random()))],
    [12, () => app.drag(anywhere())],
    [12, () => app.drag(anywhere(), anywhere(), anywhere())],
    [30, () => app.keys(pick(KEYS))],
    [2, () => app.keys(Key.ESCAPE)],
    // Back on the home screen would leave the page, as it leaves the app on Android.
    [2, () => app.run(() => history.state.depth > 0 && history.back())],
    [2, () => resize(pick(SIZES))],
    [2, () => resize({ width: size.height, height: Math.min(size.width, 1024) })],
    [6, doubleClick],
  ].flatMap(([weight, move]) => Array(weight).fill(move));

  for (let step = 1; step <= STEPS; step++) {
    world.entropy = SEED * 100_000 + step;
    await pick(moves)();
    if (step % STEPS_BETWEEN_CHECKS !== 0) continue;
    const route = await expectScreenToAgreeWithEngine(app);
    expect(app.data.log(), `by step ${step}`).not.toContain("[ERROR]");
    if (route.startsWith("settings")) await app.go("");
    if (!route || route.startsWith("settings")) await app.enter(pick(GAMES));
    if (step % STEPS_BETWEEN_RESTARTS === 0) await restart(pick(["close", "kill"]));
  }
  await app.go("");
  expect(await app.count(".game-card")).toBe(3);
});
