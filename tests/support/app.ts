// The real app in a real window, driven as a player would.
import { mkdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { By, Key, Origin, type WebElement } from "selenium-webdriver";
import { expect } from "vitest";
import { Data } from "./data";
import { grab, until, xdotool } from "./desktop";
import { startProcess } from "./process";

export { Key };
export const DESKTOP = { width: 1100, height: 760 };
export const LARGE = { width: 1920, height: 1080 };
export const PHONE = { width: 360, height: 640 };

type Point = { x: number; y: number };
const SCREEN = ".screen:not([aria-busy], [inert])";
/** Long enough for the app to take the next press as a new decision. */
const PAUSE_MILLIS = 750;
const open = new Set<App>();

export interface Launch {
  /** Saves to start from, by name: `{ war: prepared("war", "double-war") }`. */
  saves?: Record<string, unknown>;
  settings?: {
    theme?: string;
    motion?: string;
    muted?: boolean;
    volume?: number;
    language?: string;
  };
  size?: { width: number; height: number };
  data?: Data;
  environment?: Record<string, string>;
  binary?: string;
  /** Otherwise anything that the app logs as an error fails the test. */
  expectsErrors?: boolean;
}

export async function launch(options: Launch = {}) {
  const app = new App(options.data ?? new Data(), options);
  for (const [name, save] of Object.entries(options.saves ?? {})) app.data.write(name, save);
  if (options.settings) {
    const usual = { volume: 70, muted: false, theme: "system", motion: "system" };
    app.data.write("settings", { format: 1, data: { ...usual, ...options.settings } });
  }
  await app.start();
  if (options.size) await app.resize(options.size);
  return app;
}

export async function closeApps() {
  const apps = [...open];
  await Promise.all(apps.map((app) => app.kill()));
  for (const app of apps.filter(({ options }) => !options.expectsErrors)) {
    expect(app.data.log(), "the app's log").not.toContain("[ERROR]");
  }
}

export class App {
  process: Awaited<ReturnType<typeof startProcess>>;

  constructor(
    readonly data: Data,
    readonly options: Launch,
  ) {}

  get driver() {
    return this.process.driver;
  }

  async start() {
    this.process = await startProcess(this.data, this.options.environment, this.options.binary);
    open.add(this);
    await this.onScreen("");
  }

  /** Ends the app with no warning. */
  async kill() {
    open.delete(this);
    await this.process.kill();
  }

  /** Closes the window, as a player would. */
  async close() {
    await xdotool("key", "alt+F4");
    await until(() => !this.process.isRunning());
    await this.kill();
  }

  /** Closes the window and opens the app again, on the home screen. */
  async restart() {
    await this.close();
    await this.start();
  }

  /** Runs a function in the page. It sees only its arguments, and may be async. */
  run<Result>(script: (...args) => Result, ...args: unknown[]): Promise<Awaited<Result>> {
    return this.driver.executeScript(`return (${script}).apply(null, arguments)`, ...args);
  }

  /** Calls one of the shell's commands, as the ui does. */
  async command(name: string, args = {}) {
    const { answer, failure } = await this.run(
      (name, args) =>
        window.__TAURI_INTERNALS__.invoke(name, JSON.parse(args)).then(
          (answer) => ({ answer: JSON.stringify(answer) }),
          (failure) => ({ failure: JSON.stringify(failure) }),
        ),
      name,
      JSON.stringify(args),
    );
    if (failure) throw new Error(failure);
    return JSON.parse(answer);
  }

  /** What the engine holds, to compare with the screen. */
  async view(game: string) {
    return (await this.command("peek_game", { game })).view.whole;
  }

  /** Plays behind the ui's back, to set a scene. Use it before going to the game's screen. */
  async act(game: string, action: unknown) {
    const { revision } = await this.command("peek_game", { game });
    const { events, view } = await this.command("act", { game, revision, action });
    return { events, view: view.whole };
  }

  /** Goes straight to a route such as "war/table". */
  async go(route: string) {
    await this.run((route) => location.assign(`#/${route}`), route);
    await this.onScreen(route);
  }

  /** Clicks a game's entry on the home screen. */
  async enter(game: string) {
    await this.click(`.game-card[data-game="${game}"]`);
    await this.waitFor(`${SCREEN}[data-route^="${game}"]`);
  }

  onScreen(route: string) {
    return this.waitFor(`${SCREEN}[data-route="${route}"]`);
  }

  /** The text of each visible match. */
  texts(selector: string): Promise<string[]> {
    return this.run(
      (selector) =>
        [...document.querySelectorAll(selector)]
          .filter((match) => match.getClientRects().length > 0)
          .filter((match) => !match.closest(".screen[aria-busy], .screen[inert]"))
          .map((match) => match.textContent.replace(/\s+/g, " ").trim()),
      selector,
    );
  }

  async text(selector: string) {
    return (await this.texts(selector))[0];
  }

  async count(selector: string) {
    return (await this.texts(selector)).length;
  }

  async waitFor(selector: string, timeout?: number) {
    await until(() => this.count(selector), timeout).catch(() => {
      throw new Error(`Nothing visible matches ${selector}\n${this.data.log()}`);
    });
  }

  /**
   * For what comes and goes, and could be gone before `waitFor` looks. Call it beforehand. The
   * result waits until something has matched, and gives the text that it had.
   */
  async watchFor(selector: string) {
    await this.run((selector) => {
      window.sightings = { ...window.sightings, [selector]: null };
      const watcher = new MutationObserver(() => {
        const match = document.querySelector(selector);
        if (!match?.getClientRects().length) return;
        window.sightings[selector] = { text: match.textContent };
        watcher.disconnect();
      });
      watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
    }, selector);
    return async (): Promise<string> => {
      const sighting = () => this.run((selector) => window.sightings[selector], selector);
      const { text } = await until(sighting).catch(() => {
        throw new Error(`Nothing visible has matched ${selector}\n${this.data.log()}`);
      });
      return text;
    };
  }

  box(selector: string): Promise<Point & { width: number; height: number }> {
    return this.run((s) => document.querySelector(s).getBoundingClientRect().toJSON(), selector);
  }

  /** A real click, once the element is there and nothing covers it. */
  click(selector: string) {
    const css = By.css(`${SCREEN} :is(${selector}), body > .toasts :is(${selector})`);
    return this.#clickWhenFree(selector, () => this.driver.findElement(css));
  }

  /** Clicks the button with this text or accessible name, in the topmost dialog if one is open. */
  press(name: string) {
    const findButton = (name, screen) => {
      const scope = [...document.querySelectorAll(`${screen}, dialog[open]`)].at(-1);
      const buttons = [scope, document.querySelector(".toasts")].flatMap((root) => [
        ...(root?.querySelectorAll("button:enabled") ?? []),
      ]);
      const names = (button) => [button.getAttribute("aria-label"), button.textContent.trim()];
      return buttons.find((b) => b.getClientRects().length > 0 && names(b).includes(name));
    };
    return this.#clickWhenFree(name, () => this.run(findButton, name, SCREEN));
  }

  async #clickWhenFree(name: string, find: () => Promise<WebElement>) {
    let problem: unknown;
    const clicked = async () => {
      try {
        const target = await find();
        // The driver does not scroll to something that its container has only clipped.
        if (problem) await this.run((it) => it?.scrollIntoView({ block: "center" }), target);
        await this.deliberately(() => target.click());
        return true;
      } catch (error) {
        problem = error;
      }
    };
    await until(clicked).catch(() => {
      throw new Error(`Could not click ${name}: ${problem}`);
    });
  }

  /**
   * A test presses sooner than a player could have looked, and the app drops such a press if the
   * screen has changed under it. This then does what a player would: stops, and presses again.
   */
  async deliberately(press: () => Promise<unknown>) {
    await this.run(() => {
      window.wasDropped = false;
      window.notePress ??= (event) => {
        window.wasDropped ||= event.cancelBubble;
      };
      addEventListener("pointerdown", window.notePress, { capture: true });
    });
    await press();
    if (!(await this.run(() => window.wasDropped))) return;
    await sleep(PAUSE_MILLIS);
    await this.deliberately(press);
  }

  /**
   * Clicks the middle of an element several times, whatever comes to lie there meanwhile. It uses
   * the real mouse, which keeps time however busy the app is.
   */
  async clickRepeatedly(selector: string, times = 2, gapMillis = 120) {
    await this.waitFor(selector);
    await sleep(PAUSE_MILLIS);
    const [left, top] = await this.run(() => {
      window.releases = 0;
      window.noteRelease ??= () => window.releases++;
      addEventListener("pointerup", window.noteRelease, { capture: true });
      return [screenX, screenY];
    });
    const { x, y, width, height } = await this.box(selector);
    const middle = [left + x + width / 2, top + y + height / 2].map(Math.round);
    await xdotool("mousemove", ...middle);
    await xdotool("click", "--repeat", times, "--delay", gapMillis, 1);
    await until(() => this.run((times) => window.releases >= times, times));
  }

  async keys(...keys: string[]) {
    if (keys.some((key) => [Key.ENTER, Key.RETURN, Key.SPACE, " "].includes(key))) {
      await until(() => this.run(() => !document.activeElement.closest(".guarded")));
    }
    return this.driver
      .actions({ async: true })
      .sendKeys(...keys)
      .perform();
  }

  /** Presses the mouse at the first point, moves through the rest and lets go. One point is a click. */
  drag(from: Point, ...through: Point[]) {
    const at = ({ x, y }) => ({
      x: Math.round(x),
      y: Math.round(y),
      origin: Origin.VIEWPORT,
      duration: 0,
    });
    return this.deliberately(() => {
      const actions = this.driver.actions({ async: true }).move(at(from)).press();
      for (const point of through) actions.move(at(point));
      return actions.release().perform();
    });
  }

  /** Moves the mouse through the points, with no button down. */
  hover(...points: Point[]) {
    const actions = this.driver.actions({ async: true });
    for (const { x, y } of points) {
      actions.move({ x: Math.round(x), y: Math.round(y), origin: Origin.VIEWPORT, duration: 0 });
    }
    return actions.perform();
  }

  async windowId() {
    const ids = await xdotool("search", "--onlyvisible", "--name", "^Parlor$");
    // A drop makes GTK open a second window of the same name, off the screen.
    return ids.split("\n").sort((a, b) => Number(a) - Number(b))[0];
  }

  /** Gives the page itself this size. */
  async resize({ width, height }) {
    const window = await this.windowId();
    await xdotool("windowmove", window, 0, 0, "windowsize", window, width, height);
    await until(() => this.run((w, h) => innerWidth === w && innerHeight === h, width, height));
    await this.frames(2);
  }

  /** Makes the next shows stand still at their start, until the result is called. */
  async holdShows() {
    await this.run(() => {
      const { play } = Animation.prototype;
      const held = [];
      Animation.prototype.play = function () {
        held.push(this);
        this.pause();
      };
      window.releaseShows = () => {
        Animation.prototype.play = play;
        for (const animation of held) if (animation.effect) animation.play();
      };
    });
    return () => this.run(() => window.releaseShows());
  }

  async frames(count: number) {
    await this.run(async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** What the window shows, as a sharp image. */
  async pixels() {
    await this.frames(3);
    return this.pixelsNow();
  }

  /** The same, without asking the page for anything. */
  async pixelsNow() {
    const geometry = await xdotool("getwindowgeometry", await this.windowId());
    const [x, y, width, height] = geometry
      .match(/(\d+),(\d+).*?(\d+)x(\d+)/s)
      .slice(1)
      .map(Number);
    return grab({ x, y, width, height });
  }

  /** Saves what the window shows as screenshots/<name>.png. */
  async screenshot(name: string) {
    mkdirSync("screenshots", { recursive: true });
    await (await this.pixels()).toFile(`screenshots/${name}.png`);
  }
}
