// Sets up whatever is missing. `node scripts/setup.mjs [test] [...]` adds what those jobs need.
import { existsSync, readFileSync, statSync } from "node:fs";
import { ask, run, stop } from "./shell.mjs";

/** @type {Record<string, string[]>} */
const DEBIAN_PACKAGES = {
  build: [
    "build-essential",
    "pkg-config",
    "libwebkit2gtk-4.1-dev",
    "libgtk-3-dev",
    "librsvg2-dev",
    "gstreamer1.0-plugins-good",
  ],
  test: [
    "webkit2gtk-driver",
    "xvfb",
    "xauth",
    "xdotool",
    "openbox",
    "dbus-x11",
    "x11-xkb-utils",
    "fonts-noto-core",
  ],
  touch: ["chromium"],
  speech: ["orca", "at-spi2-core", "libatk-adaptor", "xkbset", "procps"],
  installers: ["appstream", "desktop-file-utils"],
  targets: ["clang", "llvm"],
  cross: [
    "qemu-user",
    "gcc-aarch64-linux-gnu",
    "libc6-dev-arm64-cross",
    "gcc-arm-linux-gnueabihf",
    "libc6-dev-armhf-cross",
    "gcc-mingw-w64-x86-64-win32",
    "wine",
    "wine64",
  ],
  bench: ["libvips-tools", "time", "fonts-noto-cjk"],
};

const OTHER_LINUX = `Parlor needs a C compiler and the development files of WebKitGTK 4.1, GTK 3 and librsvg.
  Fedora:   sudo dnf install gcc webkit2gtk4.1-devel gtk3-devel librsvg2-devel gstreamer1-plugins-good
  Arch:     sudo pacman -S base-devel webkit2gtk-4.1 librsvg gst-plugins-good
  openSUSE: sudo zypper install gcc webkit2gtk3-devel librsvg-devel gstreamer-plugins-good`;

/**
 * @param {string} version
 * @param {string} least
 */
function isAtLeast(version, least) {
  return version.localeCompare(least, "en", { numeric: true }) >= 0;
}

function checkToolchains() {
  const { node } = process.versions;
  if (!isAtLeast(node, node.startsWith("20.") ? "20.19" : "22.12")) {
    stop("Parlor needs Node.js 20.19, or 22.12 or later, from https://nodejs.org.");
  }
  const rust = readFileSync("Cargo.toml", "utf8").match(/rust-version = "(.+)"/)?.[1] ?? "";
  const found = ask("cargo", ["--version"])?.split(" ")[1];
  if (!found) stop("Parlor needs Rust. Install it from https://rustup.rs and open a new terminal.");
  if (!isAtLeast(found, rust)) stop(`Parlor needs Rust ${rust} or later. Run: rustup update`);
}

/** @param {string[]} packages */
function installWithApt(packages) {
  const isInstalled = (/** @type {string} */ name) =>
    ask("dpkg-query", ["--status", name])?.includes("ok installed");
  const missing = packages.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  const isRoot = process.getuid?.() === 0;
  if (!isRoot && !ask("sudo", ["--version"])) {
    stop(`Some system packages are missing. As root, run:\n  apt-get install ${missing.join(" ")}`);
  }
  console.log(`Installing system packages${isRoot ? "" : " with sudo"}: ${missing.join(", ")}`);
  // One broken third-party source fails the update, and the packages may be there all the same.
  const install = `DEBIAN_FRONTEND=noninteractive apt-get -qy install --no-install-recommends`;
  const script = ["-c", `apt-get -q update; ${install} ${missing.join(" ")}`];
  if (isRoot) run("sh", script);
  else run("sudo", ["sh", ...script]);
}

/** @param {string[]} jobs */
function checkOtherSystem(jobs) {
  if (process.platform === "linux") {
    if (ask("pkg-config", ["--exists", "webkit2gtk-4.1", "gtk+-3.0"]) === undefined)
      stop(OTHER_LINUX);
    const tools = ["WebKitWebDriver", "Xvfb", "xdotool", "openbox", "dbus-daemon"];
    const missing = tools.filter((tool) => !ask("sh", ["-c", `command -v ${tool}`]));
    if (jobs.includes("test") && missing.length > 0) {
      stop(`The tests need these programs from your distribution: ${missing.join(", ")}.`);
    }
    return;
  }
  if (jobs.includes("test")) {
    stop(`The window tests drive WebKitGTK, so they need Linux. The rest run here with:
  npm run test:rust
  npm run test:unit`);
  }
  if (process.platform === "darwin" && !ask("xcode-select", ["-p"])) {
    stop("Parlor needs Apple's command-line tools. Run: xcode-select --install");
  }
  if (
    process.platform === "win32" &&
    !existsSync(`${process.env["ProgramFiles(x86)"]}/Microsoft Visual Studio`)
  ) {
    stop(`Parlor needs Microsoft's C++ Build Tools, with "Desktop development with C++":
  https://visualstudio.microsoft.com/visual-cpp-build-tools/`);
  }
}

function installNpmPackages() {
  const changed = (/** @type {string} */ path) =>
    statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed("node_modules/.package-lock.json") >= changed("package-lock.json")) return;
  console.log("Installing npm packages");
  run("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"]);
}

/** @param {string[]} jobs */
function installSystemPackages(jobs) {
  if (process.platform !== "linux" || !ask("apt-get", ["--version"])) return checkOtherSystem(jobs);
  installWithApt(
    jobs.flatMap((job) => DEBIAN_PACKAGES[job] ?? stop(`There is no job named ${job}.`)),
  );
}

checkToolchains();
if (!process.argv.includes("--npm-only"))
  installSystemPackages(["build", ...process.argv.slice(2)]);
installNpmPackages();
