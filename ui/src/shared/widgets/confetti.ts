import canvasConfetti from "canvas-confetti";
import { reducedMotion } from "../backend/settings";
import { element } from "../dom";
import { onAbort, within } from "../lifetime";

const COLOURS = ["#f5b83d", "#ef6a5b", "#4f8ef7", "#43b581", "#a879e6", "#f48fb8"];
const BURST_EVERY_MILLIS = 100;
/** About how long a piece takes to fall and fade. */
const FALL_MILLIS = 1400;

/** Lets confetti fall over `area`, which must be positioned, until it ends or `signal` aborts. */
export function confetti(area: HTMLElement, signal: AbortSignal, millis = 3000): void {
  if (reducedMotion()) return;
  const shower = within(signal);
  const canvas = element("canvas", "confetti");
  canvas.width = area.clientWidth;
  canvas.height = area.clientHeight;
  area.append(canvas);
  const fire = canvasConfetti.create(canvas);
  const burst = (): void => {
    for (let clump = 0; clump < canvas.width / 130; clump++) {
      void fire({
        particleCount: 3,
        colors: [...COLOURS].sort(() => Math.random() - 0.5),
        origin: { x: Math.random(), y: -0.03 },
        angle: 270,
        spread: 120,
        startVelocity: 9,
        gravity: canvas.height / 300,
        ticks: FALL_MILLIS / 14,
        scalar: 1.15,
      });
    }
  };
  burst();
  const bursts = setInterval(burst, BURST_EVERY_MILLIS);
  const timers = [
    setTimeout(() => clearInterval(bursts), millis - FALL_MILLIS),
    setTimeout(() => shower.abort(), millis),
  ];
  onAbort(shower.signal, () => {
    clearInterval(bursts);
    timers.forEach(clearTimeout);
    fire.reset();
    canvas.remove();
  });
}
