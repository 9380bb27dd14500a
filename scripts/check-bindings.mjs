// Fails if the TypeScript types in ui/src/bindings are not what the Rust types give today.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { run } from "./shell.mjs";

const fresh = mkdtempSync(join(tmpdir(), "parlor-bindings-"));
process.on("exit", (status) => {
  rmSync(fresh, { recursive: true });
  if (status !== 0)
    console.error("To renew the bindings, delete ui/src/bindings and run cargo test.");
});
const onlyExports = ["test", "--locked", "--quiet", "--workspace", "--lib", "export_bindings"];
run("cargo", onlyExports, { TS_RS_EXPORT_DIR: fresh });
run("git", ["--no-pager", "diff", "--no-index", "ui/src/bindings", fresh]);
