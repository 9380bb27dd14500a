// Runs every benchmark on a release build. Arguments name the window benchmarks to run instead.
import { resolve } from "node:path";
import { run } from "./shell.mjs";

const only = process.argv.slice(2);
run("node", ["scripts/setup.mjs", "test", "touch", "bench"]);
run("npm", ["run", "build:tests"]);
run("cargo", ["build", "--locked", "--release", "-p", "parlor"]);
run("cargo", ["build", "--locked", "--release", "-p", "parlor-picture", "--example", "import"]);
if (only.length === 0) {
  run("cargo", ["bench", "--locked", "-p", "parlor-sliding", "--bench", "solver"]);
  run("cargo", ["bench", "--locked", "-p", "parlor-cut", "--bench", "cutting"]);
  run("cargo", ["bench", "--locked", "-p", "parlor-jigsaw", "--bench", "scaling"]);
  run("cargo", ["bench", "--locked", "-p", "parlor-core", "--bench", "saving"]);
  run("cargo", ["bench", "--locked", "-p", "parlor-war", "--bench", "tactics"]);
}
run("npx", ["vitest", "run", "--project", "bench", "--reporter", "dot", ...only], {
  PARLOR_BINARY: resolve(process.env.CARGO_TARGET_DIR ?? "target", "release/parlor"),
});
