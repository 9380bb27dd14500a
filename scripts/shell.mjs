// The scripts here are plain JavaScript, because they must run before anything is installed.
import { spawnSync } from "node:child_process";

/** On Windows, npm and npx are batch files, which only a shell can start. */
const shell = process.platform === "win32";

/**
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(`\n${message}\n`);
  process.exit(1);
}

/**
 * Runs a program in the open, and ends this script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(program, args, env = {}) {
  const { status, error } = spawnSync(program, args, {
    stdio: "inherit",
    env: { ...process.env, ...env },
    shell,
  });
  if (error) stop(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * What a program prints, or undefined if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 * @returns {string | undefined}
 */
export function ask(program, args) {
  const { status, stdout } = spawnSync(program, args, {
    encoding: "utf8",
    maxBuffer: 1 << 28,
    shell,
  });
  return status === 0 ? stdout : undefined;
}
