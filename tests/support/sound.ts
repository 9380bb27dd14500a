// Renders a sound through the app's own synthesiser in the real webview, and measures it.
import { build } from "vite";
import type { Sound } from "../../ui/src/shared/sound/synth";
import { type App, Key } from "./app";
import { until } from "./desktop";

const RATE = 44_100;
let synth: Promise<string> | undefined;

async function bundleSynth() {
  const lib = { entry: "ui/src/shared/sound/synth.ts", formats: ["iife"], name: "synth" };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "silent",
    build: { lib, write: false },
  });
  return `${output[0].code}; window.synth = synth;`;
}

export async function renderSound(app: App, sound: Sound) {
  synth ??= bundleSynth();
  await app.driver.executeScript(await synth);
  const seconds = Math.max(...sound.map(({ at = 0, ms }) => at + ms)) / 1000 + 0.1;
  const rendered = await app.run(
    async (sound, rate, seconds) => {
      const context = new OfflineAudioContext(1, Math.ceil(rate * seconds), rate);
      window.synth.schedule(sound, context.destination);
      return (await context.startRendering()).getChannelData(0).join();
    },
    sound,
    RATE,
    seconds,
  );
  const samples = rendered.split(",").map(Number);
  const heard = (sample) => Math.abs(sample) > 1e-4;
  return {
    samples,
    /** From the first sample that can be heard to the last. */
    ms: ((samples.findLastIndex(heard) - samples.findIndex(heard)) * 1000) / RATE,
    /** The mean pitch between two times, from rising zero crossings. White noise gives about 11 kHz. */
    hz(fromMs: number, toMs: number) {
      const part = samples.slice((fromMs * RATE) / 1000, (toMs * RATE) / 1000);
      const rises = part.flatMap((sample, i) =>
        part[i - 1] < 0 && sample >= 0 ? [i - sample / (sample - part[i - 1])] : [],
      );
      return ((rises.length - 1) * RATE) / (rises.at(-1) - rises[0]);
    },
  };
}

/**
 * Listens in on the app's real audio context. The result gives the starting pitch of each tone
 * since it was last asked, once all of them have been played to their ends. The context stays awake
 * unless it `mayRest`, since a busy machine can be too slow to wake it.
 */
export async function overhear(app: App, { mayRest = false } = {}) {
  await app.run((mayRest) => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
        if (!mayRest) this.suspend = async () => {};
      }
    };
    window.sources = [];
    const { setValueAtTime } = AudioParam.prototype;
    const values = new WeakMap();
    AudioParam.prototype.setValueAtTime = function (value, time) {
      values.set(this, value);
      return setValueAtTime.call(this, value, time);
    };
    for (const { prototype } of [OscillatorNode, AudioBufferSourceNode]) {
      const { start } = prototype;
      prototype.start = function (...timing) {
        const ended = new Promise((resolve) => this.addEventListener("ended", resolve));
        window.sources.push(ended.then(() => Math.round(values.get(this.frequency))));
        start.apply(this, timing);
      };
    }
  }, mayRest);
  await app.keys(Key.SHIFT);
  await until(() => app.run(() => window.audio?.state === "running"));
  return async () => {
    await app.frames(3);
    return app.run(async () => (await Promise.all(window.sources.splice(0))).filter(Boolean));
  };
}
