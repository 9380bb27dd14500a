// Starts the real binary under WebKit's WebDriver server, and ends it.
import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http";
import { findFreePort } from "selenium-webdriver/net/portprober";
import { type Data, TARGET } from "./data";
import { desktop, until } from "./desktop";

export const BINARY = process.env.PARLOR_BINARY ?? join(TARGET, "debug/parlor");

/** Root can write to a read-only folder, unless it gives that power up. */
const AS_A_PLAYER =
  process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"] : [];

export async function environmentFor(data: Data, extra = {}) {
  return { ...(await desktop()), XDG_DATA_HOME: data.home, XDG_CONFIG_HOME: data.home, ...extra };
}

function procFile(pid: number | string, name: string) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "utf8");
  } catch {
    return "";
  }
}

/** The fields of /proc/<pid>/stat from the state on. */
function stat(pid: number | string) {
  return procFile(pid, "stat").split(") ")[1]?.split(" ") ?? [];
}

/** A zombie's other threads may still be ending, and until then its files stay open and locked. */
function isAlive(pid: string) {
  const fields = stat(pid);
  return fields[0] !== "Z" || Number(fields[17]) > 1;
}

export async function startProcess(data: Data, extraEnvironment = {}, binary = BINARY) {
  const env = await environmentFor(data, { TAURI_WEBVIEW_AUTOMATION: "true", ...extraEnvironment });
  const port = await findFreePort("127.0.0.1");
  // A process group of its own lets one signal end the server, the app and its webview.
  const [program, ...args] = [...AS_A_PLAYER, "WebKitWebDriver", `--port=${port}`];
  const server = spawn(program, args, {
    env,
    cwd: data.home,
    detached: true,
    stdio: process.env.PARLOR_VERBOSE ? "inherit" : "ignore",
  });
  const family = () =>
    readdirSync("/proc").filter((pid) => stat(pid)[2] === `${server.pid}` && isAlive(pid));
  const kill = async () => {
    if (family().length > 0) process.kill(-server.pid, "SIGKILL");
    await until(() => family().length === 0);
  };
  try {
    const url = `http://127.0.0.1:${port}`;
    await until(() => fetch(`${url}/status`).catch(() => false));
    const capabilities = new Capabilities({ "webkitgtk:browserOptions": { binary, args: [] } });
    const launchedAt = Date.now();
    const driver = WebDriver.createSession(new Executor(new HttpClient(url)), capabilities);
    await driver.manage().setTimeouts({ script: 120_000 });
    const app = () => family().filter((pid) => pid !== `${server.pid}`);
    /** The system keeps fifteen letters of a name. */
    const named = (name: string) =>
      app()
        .filter((pid) => procFile(pid, "comm").trim() === name)
        .map(Number);
    const sum = (figure) => app().reduce((total, pid) => total + figure(pid), 0);
    return {
      driver,
      launchedAt,
      kill,
      named,
      isRunning: () => named("parlor").length > 0,
      /** What the app has sent to the disk. */
      bytesWritten: () => Number(procFile(named("parlor")[0], "io").match(/write_bytes: (\d+)/)[1]),
      /** The proportional set size of the app and its webview's processes. */
      megabytes: () =>
        sum((pid) => Number(procFile(pid, "smaps_rollup").match(/Pss:\s+(\d+)/)?.[1] ?? 0)) / 1024,
      cpuSeconds: () => sum((pid) => Number(stat(pid)[11]) + Number(stat(pid)[12])) / 100,
    };
  } catch (error) {
    await kill();
    throw error;
  }
}
