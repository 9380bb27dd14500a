// Type-checks the whole app for the other four systems. It needs no SDK for as long as every
// dependency is pure Rust.
import { existsSync, mkdirSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { ask, run, stop } from "./shell.mjs";

const TARGETS = [
  "aarch64-linux-android",
  "aarch64-apple-ios",
  "aarch64-apple-darwin",
  "x86_64-pc-windows-msvc",
];
/** The latest version for which conda-forge has all four standard libraries. */
const CONDA_RUST = "1.93.1";

/** For a Rust that did not come from rustup, or one that cannot download. */
function condaToolchain() {
  const prefix = resolve("target/conda-rust");
  if (!existsSync(`${prefix}/bin/cargo`)) {
    if (!ask("micromamba", ["--version"])) stop(`Run: rustup target add ${TARGETS.join(" ")}`);
    const packages = ["rust", ...TARGETS.map((target) => `rust-std-${target}`)];
    const pinned = packages.map((name) => `${name}=${CONDA_RUST}`);
    run("micromamba", ["create", "-qy", "-p", prefix, "-c", "conda-forge", "--no-deps", ...pinned]);
  }
  return { PATH: `${prefix}/bin${delimiter}${process.env.PATH}` };
}

const emptySdk = resolve("target/empty-sdk");
mkdirSync(emptySdk, { recursive: true });
const hasTargets = ask("rustup", ["target", "add", ...TARGETS]) !== undefined;
const targets = TARGETS.flatMap((target) => ["--target", target]);
run("cargo", ["check", "--locked", "--ignore-rust-version", "--lib", "-p", "parlor", ...targets], {
  ...(hasTargets ? {} : condaToolchain()),
  CC_aarch64_apple_ios: "clang",
  AR_aarch64_apple_ios: "llvm-ar",
  CC_aarch64_apple_darwin: "clang",
  AR_aarch64_apple_darwin: "llvm-ar",
  IPHONEOS_DEPLOYMENT_TARGET: "16.4",
  SDKROOT: emptySdk,
});
