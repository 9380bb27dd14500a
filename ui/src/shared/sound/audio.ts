import { settings } from "../backend/settings";
import { type Sound, schedule } from "./synth";

/** A running context keeps the sound card and a core awake, so it rests after this much silence. */
const REST_AFTER_MILLIS = 8000;
/** A sound that would come later than this is dropped, or several would burst out together. */
const LATEST_MILLIS = 1000;

let output: GainNode | undefined;
let resting: number | undefined;

function audible(): boolean {
  return !settings().muted && settings().volume > 0;
}

/** Resolves once the context runs, which a phone may never allow: a game must not wait for it. */
async function wake(): Promise<GainNode> {
  if (!output) {
    output = new GainNode(new AudioContext());
    output.connect(output.context.destination);
  }
  const context = output.context as AudioContext;
  clearTimeout(resting);
  resting = window.setTimeout(() => context.suspend().catch(staySilent), REST_AFTER_MILLIS);
  if (context.state !== "running") await context.resume();
  return output;
}

/** Missing or refused audio is no fault. */
function staySilent(): void {}

export function playSound(sound: Sound): void {
  if (!audible()) return;
  const play = async (): Promise<void> => {
    const wanted = performance.now();
    const awake = await wake();
    if (performance.now() - wanted > LATEST_MILLIS) return;
    awake.gain.value = (settings().volume / 100) ** 1.5;
    schedule(sound, awake);
  };
  // After the next frame, since waking the sound card can take longer than one.
  requestAnimationFrame(() => setTimeout(() => play().catch(staySilent)));
}

/** Phones start audio only inside a gesture, and stop it whenever the app is in the background. */
export function wakeAudioOnGestures(): void {
  for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
    const onGesture = (): unknown => audible() && wake().catch(staySilent);
    addEventListener(gesture, onGesture, { capture: true, passive: true });
  }
}
