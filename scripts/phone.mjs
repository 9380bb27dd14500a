// What the Android and iOS builds share.
import { existsSync, rmSync } from "node:fs";
import { ask, run, stop } from "./shell.mjs";

/**
 * Stops with everything that is missing, before any slow step.
 * @param {string} system
 * @param {[present: unknown, howToGet: string][]} needs
 */
export function requireTools(system, needs) {
  /** @type {typeof needs} */
  const all = [...needs, [ask("rustup", ["--version"]), "Rust, installed from https://rustup.rs"]];
  const missing = all.filter(([present]) => !present).map(([, howToGet]) => `  - ${howToGet}`);
  if (missing.length > 0) {
    stop(`To build for ${system}, install:\n${missing.join("\n")}\nSee docs/building.md.`);
  }
  run("node", ["scripts/setup.mjs", "--npm-only"]);
}

/** @param {string[]} args */
export function tauri(...args) {
  // Through npm, because the native project calls back the same way that it was made.
  run("npm", ["run", "tauri", "--", ...args]);
}

/**
 * Makes the native project, with Parlor's icons, unless it is there.
 * @param {"android" | "ios"} system
 * @param {string} folder
 */
export function generateProject(system, folder) {
  if (existsSync(folder)) return;
  tauri(system, "init", "--ci");
  // The phone icons go into the native project, which Tauri finds from the output folder.
  tauri("icon", "src-tauri/icons/phone.json", "--output", "src-tauri/phone-icons");
  rmSync("src-tauri/phone-icons", { recursive: true });
}
