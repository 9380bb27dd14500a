// Answers the real GTK file picker with the keyboard.
import { resolve } from "node:path";
import { until, xdotool } from "./desktop";

const activeTitle = () => xdotool("getactivewindow", "getwindowname");
const isOpen = async () => !["", "Parlor"].includes(await activeTitle());
const pause = (millis) => new Promise((resume) => setTimeout(resume, millis));

/** GTK gives no sign of when it is ready for keys, so the answer is typed until it is taken. */
async function answer(type: () => Promise<unknown>) {
  await until(isOpen);
  for (let attempt = 1; attempt <= 8; attempt++) {
    await pause(150 * attempt);
    if (!(await isOpen())) return;
    await type();
    const closed = async () => (await activeTitle()) === "Parlor";
    // Keys that are typed again into a picker that is only slow to close would reach the game.
    if (await until(closed, 5000).catch(() => false)) return;
  }
  throw new Error("The file picker did not take its answer");
}

/** Chooses a file to open, or a name to save under. Gives the time of the key that did it. */
export async function pickFile(path: string) {
  let picked: number;
  await answer(async () => {
    await xdotool("key", "ctrl+l", "ctrl+a");
    await xdotool("type", "--delay", 2, resolve(path));
    await pause(250);
    picked = Date.now();
    await xdotool("key", "Return");
  });
  return picked;
}

export function cancelPicker() {
  return answer(() => xdotool("key", "Escape"));
}
