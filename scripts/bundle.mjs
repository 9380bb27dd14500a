// Makes this system's installers. Arguments go to `tauri build`.
import { mkdirSync, writeFileSync } from "node:fs";
import { run } from "./shell.mjs";

const { APPLE_CERTIFICATE, APPLE_SIGNING_IDENTITY, TAURI_CONFIG } = process.env;
const args = process.argv.slice(2);
run("node", ["scripts/setup.mjs"]);

// Tauri's bundler does not read the variable, and Windows' shell would mangle JSON in an argument.
if (TAURI_CONFIG) {
  mkdirSync("target", { recursive: true });
  writeFileSync("target/tauri-config.json", TAURI_CONFIG);
  args.unshift("--config", "target/tauri-config.json");
}
// Apple silicon calls an app damaged unless it has at least an ad-hoc signature.
const isSigned = APPLE_CERTIFICATE || APPLE_SIGNING_IDENTITY;
run("npx", ["tauri", "build", ...args], isSigned ? {} : { APPLE_SIGNING_IDENTITY: "-" });
