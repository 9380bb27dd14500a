// The ui in Chromium, the webview of Android and Windows, with a touch screen. Its commands are
// passed to the real app, which runs beside it under WebDriver.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type CDPSession, chromium, type Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { App, type Launch, launch } from "./app";

const ORIGIN = "http://tauri.localhost";
const { csp } = JSON.parse(readFileSync("src-tauri/tauri.conf.json", "utf8")).app.security;
const POLICY = Object.entries(csp)
  .map((rule) => rule.join(" "))
  .join("; ");

export const DEVICES = {
  phone: { width: 360, height: 740, scale: 3 },
  tablet: { width: 800, height: 1280, scale: 2 },
};

export function turned({ width, height, ...rest }) {
  return { ...rest, width: height, height: width };
}

function bridge() {
  let callbacks = 0;
  window.__TAURI_INTERNALS__ = {
    transformCallback: () => ++callbacks,
    unregisterCallback() {},
    convertFileSrc: (path, scheme) => `http://${scheme}.localhost/${path}`,
    async invoke(name, args) {
      const { answer, failure } = await window.toShell(name, JSON.stringify(args));
      if (failure) throw JSON.parse(failure);
      return answer;
    },
  };
}

export async function launchTouch({ width, height, scale }, options: Launch = {}) {
  const shell = await launch(options);
  const executablePath =
    process.env.PARLOR_CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
  const browser = await chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic"],
  });
  const errors = [];
  onTestFinished(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor: scale,
    hasTouch: true,
    isMobile: true,
  });
  page.on("pageerror", (error) => error.name === "AbortError" || errors.push(`${error}`));
  await page.route(`${ORIGIN}/**`, (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname === "/favicon.ico") return route.abort();
    const path = join("ui/dist", pathname === "/" ? "index.html" : pathname);
    return route.fulfill({ path, headers: { "content-security-policy": POLICY } });
  });
  await page.exposeFunction("toShell", (name, args) =>
    shell.command(name, JSON.parse(args)).then(
      (answer) => ({ answer }),
      (error) => ({ failure: error.message }),
    ),
  );
  await page.addInitScript(bridge);
  await page.goto(`${ORIGIN}/`);
  const app = new TouchApp(shell, page, await page.context().newCDPSession(page));
  await app.onScreen("");
  return app;
}

export class TouchApp extends App {
  constructor(
    shell: App,
    readonly page: Page,
    readonly devtools: CDPSession,
  ) {
    super(shell.data, shell.options);
  }

  override run(script, ...args) {
    return this.page.evaluate(`(${script}).apply(null, ${JSON.stringify(args)})`);
  }

  override click(selector: string) {
    const onScreen = `.screen:not([aria-busy], [inert]) :is(${selector})`;
    return this.deliberately(() => this.page.tap(onScreen));
  }

  override press(name: string) {
    return this.deliberately(() => this.page.getByRole("button", { name, exact: true }).tap());
  }

  override drag(...path) {
    return this.deliberately(() => this.touch(path));
  }

  /** Each finger goes down at the first point of its path, and glides through the rest. */
  async touch(...fingers: { x: number; y: number }[][]) {
    const send = (type, touchPoints) =>
      this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    const at = (progress) =>
      fingers.map((path, id) => {
        const [from, to] = [path[Math.floor(progress)], path[Math.ceil(progress)]];
        const share = progress % 1;
        return { id, x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      });
    for (let down = 1; down <= fingers.length; down++)
      await send("touchStart", at(0).slice(0, down));
    for (let step = 1; step <= (fingers[0].length - 1) * 4; step++)
      await send("touchMove", at(step / 4));
    await send("touchEnd", []);
  }

  override async resize({ width, height }) {
    await this.page.setViewportSize({ width, height });
    await this.frames(2);
  }

  back() {
    return this.page.goBack({ waitUntil: "commit" });
  }

  override async screenshot(name: string) {
    mkdirSync("screenshots", { recursive: true });
    await this.page.screenshot({ path: `screenshots/${name}.png`, scale: "css" });
  }
}
