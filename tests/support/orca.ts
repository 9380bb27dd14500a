// The screen reader Orca on the test's desktop: real key presses in, and what it says out.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished } from "vitest";
import { type Launch, launch } from "./app";
import { desktop, scratchFolder, until, xdotool } from "./desktop";

type Phrase = string | RegExp;

const UTTERANCE = /SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?(?:\{|None)/gs;
/** How long to listen for a repetition, once everything has been said. */
const ECHO_MILLIS = 200;
const FILES = {
  "orca-customizations.py":
    "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n",
  "user-settings.conf": JSON.stringify({
    general: { enableKeyEcho: false },
    profiles: { default: { profile: ["Default", "default"] } },
    pronunciations: {},
    keybindings: {},
  }),
};
const WITH_ACCESSIBILITY = { NO_AT_BRIDGE: "0" };

/** Starts Orca with its usual settings but for key echo, and then the app. */
export async function launchWithOrca(options: Launch = {}) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
  const orca = new Orca(join(folder, "orca.log"));
  // The log has every word, so no synthesiser is started.
  const env = { ...(await desktop()), ...WITH_ACCESSIBILITY, SPEECHD_CMD: "/bin/false" };
  const reader = spawn("orca", ["--user-prefs", folder, "--debug-file", orca.log], {
    env,
    stdio: "ignore",
  });
  const ended = once(reader, "exit");
  onTestFinished(async () => {
    reader.kill("SIGKILL");
    await ended;
  });
  await until(() => reader.exitCode !== null || orca.unheard().includes("Screen reader on"));
  expect(reader.exitCode, "Orca's exit status; it will not start beside another").toBeNull();
  const app = await launch({ ...options, environment: WITH_ACCESSIBILITY });
  await orca.hears("landmark Parlor");
  return { app, orca };
}

export class Orca {
  #heard = 0;

  constructor(readonly log: string) {}

  #speech() {
    const log = existsSync(this.log) ? readFileSync(this.log, "utf8") : "";
    return [...log.matchAll(UTTERANCE)]
      .map(([, words]) => `${words.replace(/\s+/g, " ")} `)
      .join("");
  }

  unheard() {
    return this.#speech().slice(this.#heard);
  }

  /** Waits for each phrase, and fails if one is said twice. Gives all that has been said meanwhile. */
  async hears(...phrases: Phrase[]) {
    const times = (said: string, phrase: Phrase) =>
      typeof phrase === "string"
        ? said.split(phrase).length - 1
        : [...said.matchAll(new RegExp(phrase, "g"))].length;
    await until(() => phrases.every((phrase) => times(this.unheard(), phrase)), 45_000).catch(
      () => {},
    );
    await sleep(ECHO_MILLIS);
    const said = this.unheard();
    this.#heard += said.length;
    for (const phrase of phrases) {
      expect(times(said, phrase), `how often Orca said "${phrase}" in "${said}"`).toBe(1);
    }
    return said.trim();
  }

  /** Presses a key on the real keyboard, where Orca may take it for itself, and listens. */
  async press(key: string, ...phrases: Phrase[]) {
    await xdotool("key", key);
    return this.hears(...phrases);
  }

  /** Tabs from control to control until one is called `name`. */
  async tabTo(name: string, key = "Tab") {
    const passed = [];
    while (passed.length < 40) {
      passed.push(await this.press(key, /^.*(button|box|slider|entry|tab|The arrows|Battle zone)/));
      if (passed.at(-1).includes(name)) return passed.at(-1);
    }
    throw new Error(`Tab does not reach ${name}:\n${passed.join("\n")}`);
  }
}
