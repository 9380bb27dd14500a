import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { scratchFolder } from "./desktop";

export const TARGET = resolve(process.env.CARGO_TARGET_DIR ?? "target");

/** The save of a game, as its engine's `prepare-<game>` example plays it into a named state. */
export function prepared(game: string, ...state: string[]) {
  const example = join(TARGET, "debug/examples", `prepare-${game}`);
  return JSON.parse(execFileSync(example, state, { maxBuffer: 1 << 26 }).toString());
}

/** Where one device's data lives. It outlasts the app, so that a test can restart it. */
export class Data {
  readonly home = scratchFolder();
  readonly root = join(this.home, "app.parlor.games");
  readonly saves = join(this.root, "saves");

  path(name: string) {
    return join(this.saves, `${name}.json`);
  }

  /** `save` is the whole file: its `format` and its `data`. */
  write(name: string, save: unknown) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), JSON.stringify(save));
  }

  /** The data of the last whole write, or undefined. Between a save's two renames it is the previous copy. */
  read(name: string) {
    for (const copy of [name, `${name}.previous`]) {
      try {
        return JSON.parse(readFileSync(this.path(copy), "utf8")).data;
      } catch (error) {
        if (error.code !== "ENOENT") throw error;
      }
    }
  }

  log() {
    const path = join(this.root, "logs/parlor.log");
    return existsSync(path) ? readFileSync(path, "utf8") : "";
  }
}
