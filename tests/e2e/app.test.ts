import { expect, test } from "vitest";
import { Key, launch, PHONE } from "../support/app";
import { expectAccessible } from "../support/axe";
import { prepared } from "../support/data";
import { until, xdotool } from "../support/desktop";
import { tableReady } from "../support/jigsaw";
import { sleep } from "../support/meter";
import { dataWithPlayers } from "../support/players";
import { inStep } from "../support/sliding";
import { World } from "../support/world";

const attribute = (app, selector, name) =>
  app.run((s, name) => document.querySelector(s).getAttribute(name), selector, name);
const focused = (app) => app.run(() => document.activeElement.getAttribute("aria-label"));

test("the home screen shows each game under way, and continues it with one click", async () => {
  const saves = {
    sliding: prepared("sliding", "under-way"),
    jigsaw: prepared("jigsaw", "half-done"),
    war: prepared("war", "win"),
  };
  const app = await launch({ saves });
  expect(await app.texts(".game-title")).toEqual(["Sliding Puzzle", "Jigsaw", "War"]);
  expect(await app.texts(".game-go")).toEqual(["Continue", "Continue", "Continue"]);
  expect(await app.text('[data-game="jigsaw"] .game-status')).toBe("20 of 36 pieces");
  await expectAccessible(app);
  for (const [game, route] of [
    ["sliding", "sliding"],
    ["jigsaw", "jigsaw/table"],
    ["war", "war/table"],
  ]) {
    await app.enter(game);
    await app.onScreen(route);
    await app.press("Home");
    await app.onScreen("");
  }
});

test("Escape and Back close the topmost thing, then go up one screen at a time", async () => {
  const app = await launch({ saves: { war: prepared("war", "win") } });
  for (const goBack of [() => app.keys(Key.ESCAPE), () => app.run(() => history.back())]) {
    await app.enter("war");
    await app.onScreen("war/table");
    await app.run(() => document.querySelector(".bar-help").focus());
    await app.keys(Key.RETURN);
    await app.waitFor("dialog");
    await goBack();
    await expect.poll(() => app.count("dialog")).toBe(0);
    expect(await focused(app)).toBe("How to play");
    for (const [route, depth] of [
      ["war", 2],
      ["", 1],
    ]) {
      await expect.poll(() => app.run(() => history.state.depth)).toBe(depth);
      await goBack();
      await app.onScreen(route);
    }
    // Nothing is left in the history, so one more Back leaves the app on Android.
    await expect.poll(() => app.run(() => history.state.depth)).toBe(0);
  }
});

test("a code typed on the home screen opens its game, and a mistyped one is named", async () => {
  const app = await launch();
  const { view } = await app.act("sliding", { kind: "shuffle" });
  await app.act("sliding", { kind: "reset" });
  await app.press("Game code");
  await app.keys(view.code.slice(0, -1), view.code.endsWith("7") ? "8" : "7", Key.RETURN);
  await expect.poll(() => app.text(".problem")).toContain("typing mistake");
  await expectAccessible(app);
  await app.run(() => document.querySelector("#typed-code").select());
  await app.keys(view.code.toLowerCase().replace("-", " "), Key.RETURN);
  await app.onScreen("sliding");
  expect((await inStep(app)).board).toEqual(view.board);
});

test("a finished daily starts a streak, marks the calendar and can be copied", async () => {
  const app = await launch({ environment: new World().environment });
  expect(await app.text(".streak")).toBe("No streak yet");
  await app.press("Play today’s Jigsaw");
  await tableReady(app);
  await app.press("Hint");
  let { view } = await app.act("war", { kind: "playDaily" });
  const { date } = view.play.origin;
  while (!view.play.outcome) ({ view } = await app.act("war", { kind: "draw" }));
  await app.restart();

  expect(await app.text(".streak")).toBe("1-day streak");
  expect(await app.text("[data-finished] .day")).toBe(`${Number(date.slice(8))}`);
  expect(await app.texts(".daily-play")).toEqual(["Play", "Continue", "Replay"]);
  await expectAccessible(app);
  const message = await app.watchFor(".toast p");
  await app.press("Copy today’s War result");
  expect(await message()).toBe("Copied.");
  await app.press("Game code");
  await xdotool("key", "ctrl+v");
  await expect
    .poll(() => app.run(() => document.querySelector("#typed-code").value))
    .toMatch(new RegExp(`^Parlor daily ${date} · War: \\d+ points?, `));
});

test("settings, mute and the window's size are remembered", async () => {
  const app = await launch();
  await app.press("Settings");
  await app.onScreen("settings");
  await expectAccessible(app);
  for (const button of ["Dark", "Reduced", "Mute"]) await app.press(button);
  await app.resize({ width: 820, height: 700 });
  await app.restart();
  expect(await attribute(app, "html", "data-theme")).toBe("dark");
  expect(await attribute(app, "html", "data-motion")).toBe("reduced");
  expect(await attribute(app, ".bar-mute", "aria-pressed")).toBe("true");
  await expect.poll(() => app.run(() => [innerWidth, innerHeight])).toEqual([820, 700]);
  expect(await app.run(() => localStorage.length)).toBe(0);
});

test("About gives the version and the third-party licences", async () => {
  const app = await launch({ size: PHONE });
  await app.go("settings");
  await app.press("About");
  await expect.poll(() => app.text(".version")).toMatch(/^\d+\.\d+\.\d+$/);
  const lists = (name) =>
    app.run((name) => document.querySelector("textarea").value.includes(name), name);
  await expect.poll(() => lists("tauri-plugin-store")).toBe(true);
  expect(await lists("SIL OPEN FONT LICENSE")).toBe(true);
  await expectAccessible(app);
});

test("an unexpected error is told plainly and logged, and the game goes on", async () => {
  const app = await launch({
    saves: { sliding: prepared("sliding", "under-way") },
    expectsErrors: true,
  });
  await app.enter("sliding");
  const before = await inStep(app);
  await app.run(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = () => {
      Element.prototype.animate = animate;
      throw new Error("a fault in the ui");
    };
  });
  await app.click(`.tile[value="${before.movable[0]}"]`);
  await expect.poll(() => app.text(".toast p")).toContain("Something went wrong");
  await expect.poll(() => app.data.log()).toContain("a fault in the ui");
  expect((await inStep(app)).moves).toBe(before.moves + 1);
});

test("the webview has no file system, store, dialogs, inline scripts or remote content", async () => {
  const app = await launch();
  for (const name of ["fs|read_text_file", "store|load", "dialog|open", "event|emit"]) {
    await expect(app.command(`plugin:${name}`)).rejects.toThrow("not allowed");
  }
  const blocked = await app.run(async () => {
    const directives = new Set();
    document.addEventListener("securitypolicyviolation", (event) =>
      directives.add(event.effectiveDirective),
    );
    document.body.append(
      Object.assign(document.createElement("script"), { text: "window.ran = true" }),
    );
    new Image().src = "http://localhost/remote.png";
    while (directives.size < 2) await new Promise(requestAnimationFrame);
    return [...directives].sort();
  });
  expect(blocked).toEqual(["img-src", expect.stringContaining("script-src")]);
});

test("hiding the window stops a game's clock", async () => {
  const app = await launch({ saves: { sliding: prepared("sliding", "under-way") } });
  await app.enter("sliding");
  const window = await app.windowId();
  await xdotool("windowminimize", window);
  await until(() => app.run(() => document.hidden));
  const elapsed = async () => (await app.act("sliding", { kind: "closeReview" })).view.elapsed;
  await until(async () => {
    const earlier = await elapsed();
    await sleep(100);
    return earlier === (await elapsed());
  });
  const stopped = await elapsed();
  await xdotool("windowactivate", window);
  await expect.poll(async () => (await app.view("sliding")).elapsed).toBeGreaterThan(stopped);
});

test.each([
  ["320 px", { width: 320, height: 568 }, "100%"],
  ["a phone on its side", { width: 640, height: 360 }, "100%"],
  ["200% text", PHONE, "200%"],
])("no screen is wider than the window or has a small target at %s", async (_, size, text) => {
  const saves = {
    jigsaw: prepared("jigsaw", "half-done"),
    war: prepared("war", "win", "--mode", "casino"),
  };
  const data = dataWithPlayers([
    { name: "Ada" },
    { name: "W".repeat(24) },
    { name: "Leo", removed: true },
  ]);
  const app = await launch({ size, saves, data });
  await app.run((text) => document.documentElement.style.setProperty("font-size", text), text);
  for (const route of [
    "settings",
    "settings/players",
    "sliding",
    "jigsaw",
    "jigsaw/table",
    "war",
    "war/table",
    "",
  ]) {
    await app.go(route);
    const faults = await app.run(() =>
      [...document.querySelectorAll("button, select, h1, h2, th")].flatMap((part) => {
        const { left, right, width, height } = part.getBoundingClientRect();
        const name = `${part.className} "${part.textContent.trim()}"`;
        if (width <= 1) return [];
        if (left < -0.5 || right > innerWidth + 0.5) return [`${name} is outside the window`];
        // Seven days of 44 px do not fit the narrowest phone.
        const leastWidth = part.matches(".day") && innerWidth < 340 ? 41 : 43.5;
        const small = part.matches("button") && (width < leastWidth || height < 43.5);
        return small ? [`${name} is ${width}×${height}`] : [];
      }),
    );
    expect.soft(faults, `at #/${route}`).toEqual([]);
  }
});

test("F11 goes to full screen and back", async () => {
  const app = await launch();
  const isFull = () => expect.poll(() => app.run(() => innerWidth === screen.width));
  await app.keys(Key.F11);
  await isFull().toBe(true);
  await app.keys(Key.F11);
  await isFull().toBe(false);
});
