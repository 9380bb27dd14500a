// Measuring for benchmarks. They print figures and never fail on a time.
import type { App } from "./app";

/** Frames a second while `work` runs. Drive it from inside the page where WebDriver is too slow. */
export async function frameRate(app: Pick<App, "run">, work: () => Promise<unknown>) {
  await app.run(() => {
    const times = [];
    window.frameTimes = times;
    const count = (time) => {
      times.push(time);
      if (window.frameTimes === times) requestAnimationFrame(count);
    };
    requestAnimationFrame(count);
  });
  await work();
  return app.run(() => {
    const times = window.frameTimes;
    window.frameTimes = undefined;
    window.longestFrame = Math.max(...times.slice(1).map((time, frame) => time - times[frame]));
    return ((times.length - 1) * 1000) / (times.at(-1) - times[0]);
  });
}

/** Prints the longest frame of the last `frameRate`, since a good rate can hide a stutter. */
export async function figureLongestFrame(app: Pick<App, "run">, target = {}) {
  figure("  its longest frame, ms", await app.run(() => window.longestFrame), target);
}

export function sleep(millis: number) {
  return new Promise((resume) => setTimeout(resume, millis));
}

export function idleFrameRate(app: Pick<App, "run">) {
  return frameRate(app, () => sleep(2000));
}

export function mean(values: number[]) {
  return values.reduce((sum, value) => sum + value) / values.length;
}

export function median(values: number[]) {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

/** Prints one line: what was measured, the figure, and the target if there is one. */
export function figure(
  name: string,
  value: number,
  target: { atLeast?: number; atMost?: number } = {},
) {
  const { atLeast, atMost } = target;
  const met = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
  const bound = atLeast === undefined ? `at most ${atMost}` : `at least ${atLeast}`;
  const verdict = (atLeast ?? atMost) === undefined ? "" : `  ${bound}: ${met ? "met" : "MISSED"}`;
  process.stdout.write(`${name.padEnd(64)}${value.toFixed(2).padStart(9)}${verdict}\n`);
}
