// What goes into the app from Cargo and npm, and under which licences.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ask } from "./shell.mjs";

/**
 * @typedef {{ name: string, version: string, licence: string, folder: string }} Dependency
 * @typedef {{ id: string, name: string, version: string, source: string | null,
 *   license: string | null, manifest_path: string }} Crate
 * @typedef {{ id: string, deps: { pkg: string, dep_kinds: { kind: string | null }[] }[] }} CrateNode
 */

/**
 * @param {string[]} targets
 * @returns {Dependency[]}
 */
function crates(targets) {
  const platforms = targets.flatMap((target) => ["--filter-platform", target]);
  const printed = ask("cargo", ["metadata", "--format-version", "1", ...platforms]);
  if (!printed) throw new Error("cargo metadata failed");
  /** @type {{ packages: Crate[], resolve: { nodes: CrateNode[] } }} */
  const { packages, resolve } = JSON.parse(printed);
  const nodes = new Map(resolve.nodes.map((node) => [node.id, node]));
  const linked = new Set(packages.filter(({ name }) => name === "parlor").map(({ id }) => id));
  for (const id of linked) {
    for (const { pkg, dep_kinds } of nodes.get(id)?.deps ?? []) {
      if (dep_kinds.some(({ kind }) => kind === null)) linked.add(pkg);
    }
  }
  return packages
    .filter(({ id, source }) => source && linked.has(id))
    .map(({ name, version, license, manifest_path }) => ({
      name,
      version,
      // Old crates write "MIT/Apache-2.0".
      licence: license?.replace(/\s*\/\s*/g, " OR ") ?? "unknown",
      folder: dirname(manifest_path),
    }));
}

/** @returns {Dependency[]} */
function npmPackages() {
  /** @type {Record<string, { version: string, license?: string, dev?: boolean }>} */
  const locked = JSON.parse(readFileSync("package-lock.json", "utf8")).packages;
  return Object.entries(locked)
    .filter(([folder, { dev }]) => folder && !dev)
    .map(([folder, { version, license }]) => ({
      name: folder.replace(/.*node_modules\//, ""),
      version,
      licence: license ?? "unknown",
      folder,
    }));
}

/** @param {string[]} targets Rust target triples */
export function dependencies(targets) {
  return [...npmPackages(), ...crates(targets)];
}

/**
 * Every licence text that the dependencies carry, once, under the names that it covers.
 * @param {string} target
 */
export function licenceNotices(target) {
  /** @type {Map<string, { names: string[], text: string }>} */
  const notices = new Map();
  // Tauri's name for both kinds of Mac, which Cargo does not know.
  const targets =
    target === "universal-apple-darwin"
      ? ["aarch64-apple-darwin", "x86_64-apple-darwin"]
      : [target];
  for (const { name, version, licence, folder } of dependencies(targets)) {
    const texts = readdirSync(folder, { withFileTypes: true })
      .filter((file) => file.isFile() && /^(licen[cs]e|copying|notice)(?!.*spdx)/i.test(file.name))
      .map((file) => readFileSync(join(folder, file.name), "utf8").trim());
    for (const text of texts.length > 0 ? texts : [`Used under the licence ${licence}.`]) {
      const words = text.replace(/\s+/g, " ");
      const notice = notices.get(words) ?? { names: [], text };
      notices.set(words, notice);
      notice.names.push(`${name} ${version}`);
    }
  }
  const rule = "-".repeat(32);
  const sections = [...notices.values()].map(({ names, text }) => `${names.join(", ")}\n\n${text}`);
  return sections.join(`\n\n${rule}\n\n`);
}
