// Fails if anything that ships, on any system, has a licence that Parlor cannot take on.
import satisfies from "spdx-satisfies";
import { dependencies } from "./dependencies.mjs";
import { stop } from "./shell.mjs";

const ALLOWED = [
  "0BSD",
  "Apache-2.0",
  "Apache-2.0 WITH LLVM-exception",
  "BSD-2-Clause",
  "BSD-3-Clause",
  "BSL-1.0",
  "CC0-1.0",
  "IJG",
  "ISC",
  "MIT",
  "MIT-0",
  "MPL-2.0",
  "OFL-1.1",
  "Unicode-3.0",
  "Unlicense",
  "Zlib",
];

const shipped = dependencies([
  "x86_64-unknown-linux-gnu",
  "x86_64-pc-windows-msvc",
  "aarch64-apple-darwin",
  "aarch64-apple-ios",
  "aarch64-linux-android",
]);
const refused = shipped.filter(
  ({ licence }) => licence === "unknown" || !satisfies(licence, ALLOWED),
);
if (refused.length > 0) {
  stop(refused.map(({ name, licence }) => `${name} has the licence ${licence}.`).join("\n"));
}
console.log(`All ${shipped.length} dependencies have an allowed licence.`);
