// Drags real files from another program's window onto the app's.
import { execFileSync, spawn } from "node:child_process";
import { join } from "node:path";
import type { App } from "./app";
import { desktop, scratchFolder, until, xdotool } from "./desktop";

function buildDragSource() {
  const program = join(scratchFolder(), "drag-source");
  const gtk = execFileSync("pkg-config", ["--cflags", "--libs", "gtk+-3.0"]).toString().trim();
  execFileSync("cc", ["tests/support/drag-source.c", "-o", program, ...gtk.split(/\s+/)]);
  return program;
}

const windowNamed = (name: string) =>
  until(async () => (await xdotool("search", "--onlyvisible", "--name", name)).split("\n")[0]);

/** `meanwhile` runs while the file hangs over the window. */
export async function dropFile(app: App, paths: string | string[], meanwhile = async () => {}) {
  const source = spawn(buildDragSource(), [paths].flat(), {
    env: await desktop(),
    stdio: "ignore",
  });
  try {
    const [from, to] = [await windowNamed("^Drag source$"), await until(() => app.windowId())];
    // Neither window gives a sign of being ready, so the drag starts again until the app sees it.
    await until(async () => {
      await xdotool("mouseup", 1, "mousemove", "--window", from, 10, 10, "mousedown", 1);
      for (const step of [20, 30, 40]) await xdotool("mousemove", "--window", from, step, 12);
      for (const step of [60, 70, 80]) await xdotool("mousemove", "--window", to, step, step);
      return until(() => app.count(".drop-hint"), 3000).catch(() => false);
    });
    await meanwhile();
    await xdotool("mouseup", 1);
    await until(async () => (await app.count(".drop-hint")) === 0);
  } finally {
    source.kill();
  }
}
