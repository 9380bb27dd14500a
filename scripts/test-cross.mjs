// Runs the tests of everything but the window as ARM and Windows binaries, in QEMU and Wine.
// Arguments name the systems to run, if not all.
import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { ask, run, stop } from "./shell.mjs";

const WINE = resolve(process.env.CARGO_TARGET_DIR ?? "target", "wine");
/** @type {Record<string, { target: string, linker: string, runner: string }>} */
const SYSTEMS = {
  aarch64: {
    target: "aarch64-unknown-linux-gnu",
    linker: "aarch64-linux-gnu-gcc",
    runner: "qemu-aarch64 -L /usr/aarch64-linux-gnu",
  },
  armv7: {
    target: "armv7-unknown-linux-gnueabihf",
    linker: "arm-linux-gnueabihf-gcc",
    runner: "qemu-arm -L /usr/arm-linux-gnueabihf",
  },
  windows: { target: "x86_64-pc-windows-gnu", linker: "x86_64-w64-mingw32-gcc", runner: "wine" },
};

/** Wine 8 lacks the library from which Rust takes random numbers. */
function buildMissingLibrary() {
  mkdirSync(WINE, { recursive: true });
  const output = ["-shared", "-o", `${WINE}/bcryptprimitives.dll`];
  run("x86_64-w64-mingw32-gcc", [...output, "tests/support/process-prng.c", "-ladvapi32"]);
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SYSTEMS);
run("node", ["scripts/setup.mjs", "cross"]);
buildMissingLibrary();
for (const name of names) {
  const { target, linker, runner } = SYSTEMS[name] ?? stop(`There is no system named ${name}.`);
  if (ask("rustup", ["target", "add", target]) === undefined) {
    stop(`The cross tests need Rust from https://rustup.rs, and: rustup target add ${target}`);
  }
  const setting = `CARGO_TARGET_${target.toUpperCase().replaceAll("-", "_")}`;
  const packages = ["--workspace", "--exclude", "parlor", "--tests", "--no-fail-fast"];
  const skipped = ["--skip", "export_bindings"];
  run("cargo", ["test", "--locked", ...packages, "--target", target, "--", ...skipped], {
    [`${setting}_LINKER`]: linker,
    [`${setting}_RUNNER`]: runner,
    WINEDEBUG: "-all",
    WINEDLLOVERRIDES: "mscoree,mshtml=",
    WINEPATH: WINE,
    WINEPREFIX: `${WINE}/prefix`,
  });
}
