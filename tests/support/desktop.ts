// A desktop of the test file's own: a virtual display, a window manager and a session bus.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import sharp from "sharp";
import { vi } from "vitest";

const started = [];
let environment: Promise<NodeJS.ProcessEnv> | undefined;
let scratch: string | undefined;

/** A new folder that is removed when the test file ends. */
export function scratchFolder() {
  scratch ??= mkdtempSync(join(tmpdir(), "parlor-"));
  return mkdtempSync(join(scratch, "test-"));
}

export function until<T>(check: () => T | Promise<T>, timeout = 30_000) {
  return vi.waitUntil(check, { timeout, interval: 25 });
}

async function firstLine(program, args, env) {
  const child = spawn(program, args, { env, stdio: ["ignore", "pipe", "ignore"] });
  started.push(child);
  const [line] = await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
  if (!Buffer.isBuffer(line)) throw new Error(`${program} ended with status ${line}`);
  return line.toString().trim();
}

async function start() {
  const home = scratchFolder();
  const env: NodeJS.ProcessEnv = {
    PATH: process.env.PATH,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    LANG: "C.UTF-8",
    NO_AT_BRIDGE: "1",
    GTK_USE_PORTAL: "0",
    GSETTINGS_BACKEND: "memory",
  };
  const screen = ["-screen", "0", process.env.PARLOR_SCREEN ?? "1920x1200x24", "-fbdir", home];
  env.DISPLAY = `:${await firstLine("Xvfb", ["-displayfd", "1", "-nocursor", "-nolisten", "tcp", ...screen], env)}`;
  const bus = ["--session", "--nofork", "--print-address"];
  env.DBUS_SESSION_BUS_ADDRESS = await firstLine("dbus-daemon", bus, env);
  await firstLine(
    "openbox",
    ["--config-file", resolve("tests/support/openbox.xml"), "--startup", "echo ready"],
    env,
  );
  return env;
}

export function desktop() {
  environment ??= start();
  return environment;
}

/** Real keyboard and mouse input, and questions about windows. Gives "" when nothing matches. */
export async function xdotool(...args: (string | number)[]) {
  const env = await desktop();
  try {
    return execFileSync("xdotool", args.map(String), { env, stdio: "pipe" }).toString().trim();
  } catch {
    return "";
  }
}

/** The pixels that the display shows in a rectangle. WebDriver's own screenshots can hang. */
export async function grab({ x, y, width, height }) {
  const dump = readFileSync(join((await desktop()).HOME, "Xvfb_screen0"));
  const [headerBytes, lineBytes, colours] = [0, 48, 76].map((at) => dump.readUInt32BE(at));
  const pixels = Buffer.alloc(width * height * 3);
  for (let row = 0, to = 0; row < height; row++) {
    let from = headerBytes + colours * 12 + (y + row) * lineBytes + x * 4;
    for (let column = 0; column < width; column++, from += 4) {
      for (const channel of [2, 1, 0]) pixels[to++] = dump[from + channel];
    }
  }
  return sharp(pixels, { raw: { width, height, channels: 3 } });
}

export function closeDesktop() {
  for (const child of started.splice(0).reverse()) child.kill();
  if (scratch) rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  [environment, scratch] = [undefined, undefined];
}
