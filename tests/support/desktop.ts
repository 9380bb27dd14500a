// A desktop of the test file's own: a virtual display, a window manager and a session bus.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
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
  const [line] = await once(child.stdout, "data");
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
    // Without a GPU the default path emulates one, and loses a third of the frames.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  const screen = ["-screen", "0", process.env.PARLOR_SCREEN ?? "1600x1100x24"];
  env.DISPLAY = `:${await firstLine("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", ...screen], env)}`;
  const bus = ["--session", "--nofork", "--print-address"];
  env.DBUS_SESSION_BUS_ADDRESS = await firstLine("dbus-daemon", bus, env);
  await firstLine("openbox", ["--startup", "echo ready"], env);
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

export function closeDesktop() {
  for (const child of started.splice(0).reverse()) child.kill();
  if (scratch) rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  [environment, scratch] = [undefined, undefined];
}
