import { settings } from "./settings";
import { type Sound, schedule } from "./synth";

/** A running context keeps the sound card and a core awake, so it rests after this much silence. */
const REST_AFTER_MILLIS = 8000;

let output: GainNode | undefined;
let resting: number | undefined;

function audible(): boolean {
  return !settings().muted && settings().volume > 0;
}

/** Nothing here is awaited, and a failure is silence: sound must never hold up a game. */
function wake(): GainNode | undefined {
  try {
    if (!output) {
      output = new GainNode(new AudioContext());
      output.connect(output.context.destination);
    }
    const context = output.context as AudioContext;
    if (context.state !== "running") context.resume().catch(() => {});
    clearTimeout(resting);
    resting = window.setTimeout(() => context.suspend().catch(() => {}), REST_AFTER_MILLIS);
    return output;
  } catch {
    return undefined;
  }
}

export function playSound(sound: Sound): void {
  if (!audible()) return;
  // After the next frame, since waking the sound card can take longer than one.
  requestAnimationFrame(() =>
    setTimeout(() => {
      const awake = wake();
      // Sounds scheduled on a stopped context would pile up and burst out together.
      if (awake?.context.state !== "running") return;
      awake.gain.value = (settings().volume / 100) ** 1.5;
      schedule(sound, awake);
    }),
  );
}

/** Phones start audio only inside a gesture, and stop it whenever the app is in the background. */
export function wakeAudioOnGestures(): void {
  for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
    addEventListener(gesture, () => audible() && wake(), { capture: true, passive: true });
  }
}
