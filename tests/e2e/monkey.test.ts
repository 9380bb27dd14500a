// Random clicks, drags, keys, resizes and Backs. `npm run monkey` takes 5,000 steps.
import { expect, test } from "vitest";
import { DESKTOP, Key, launch, PHONE } from "../support/app";
import { inStep } from "../support/sliding";

const STEPS = Number(process.env.MONKEY_STEPS ?? 400);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const STEPS_BETWEEN_CHECKS = 50;
const KEYS = [
  Key.UP,
  Key.DOWN,
  Key.LEFT,
  Key.RIGHT,
  Key.RETURN,
  Key.SPACE,
  Key.TAB,
  ..."hprf135+-0z",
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

async function expectScreenToAgreeWithEngine(app) {
  await expect.poll(() => app.run(() => document.querySelectorAll(".screen").length)).toBe(1);
  await app.waitFor(".screen .app-bar");
  for (let open = await app.count("dialog"); open > 0; open--) await app.keys(Key.ESCAPE);
  await expect.poll(() => app.count("dialog")).toBe(0);
  const route = await app.run(() => document.querySelector(".screen").dataset.route);
  const agree = (onScreen, inEngine) =>
    expect
      .poll(async () => `${await onScreen()}` === `${await inEngine()}`, {
        timeout: 60_000,
        message: route,
      })
      .toBe(true);
  if (route === "sliding") {
    const { review, phase } = await app.view("sliding");
    if (!review && phase.kind !== "paused") await inStep(app);
  } else if (route === "jigsaw/table") {
    await agree(
      () => app.run(() => document.querySelector(".jigsaw-count strong").textContent),
      async () => (await app.view("jigsaw")).open.placed.length,
    );
  } else if (route === "war/table" && !(await app.view("war")).play.paused) {
    await agree(
      () =>
        app.run(() => document.querySelector('.war-seat[data-side="player"] strong').textContent),
      async () => (await app.view("war")).play.counts.player,
    );
  }
  return route;
}

test("a monkey finds no error, no stuck screen and no screen that disagrees with its engine", {
  timeout: 120_000 + STEPS * 400,
}, async () => {
  const app = await launch();
  await app.run(keepPickersShut);
  let size = DESKTOP;
  const anywhere = () => ({
    x: 1 + random() * (size.width - 3),
    y: 60 + random() * (size.height - 62),
  });
  const resize = () => {
    size = pick(SIZES);
    return app.resize(size);
  };
  const moves = [
    [40, async () => app.drag(await app.run(aimAtControl, random()))],
    [12, () => app.drag(anywhere())],
    [12, () => app.drag(anywhere(), anywhere(), anywhere())],
    [30, () => app.keys(pick(KEYS))],
    [2, () => app.keys(Key.ESCAPE)],
    // Back on the home screen would leave the page, as it leaves the app on Android.
    [2, () => app.run(() => history.state.depth > 0 && history.back())],
    [2, resize],
  ].flatMap(([weight, move]) => Array(weight).fill(move));

  for (let step = 1; step <= STEPS; step++) {
    await pick(moves)();
    if (step % STEPS_BETWEEN_CHECKS !== 0) continue;
    const route = await expectScreenToAgreeWithEngine(app);
    expect(app.data.log(), `by step ${step}`).not.toContain("[ERROR]");
    if (route === "settings") await app.go("");
    if (!route || route === "settings") await app.enter(pick(["sliding", "jigsaw", "war"]));
  }
  await app.go("");
  expect(await app.count(".game-card")).toBe(3);
});
