import type { Fit } from "../bindings/jigsaw/Fit";
import type { Sound } from "../shared/sound/synth";

/** Cardboard on felt: a dull tap, a click when two pieces meet, and a firmer one for the board. */
export const DROPS: Record<Fit, Sound> = {
  loose: [{ wave: "sine", hz: 190, toHz: 120, ms: 55, gain: 0.12, struck: true }],
  joined: [
    { wave: "noise", hz: 2600, ms: 28, gain: 0.6, struck: true },
    { wave: "triangle", hz: 440, toHz: 330, ms: 60, gain: 0.2, struck: true },
  ],
  placed: [
    { wave: "noise", hz: 2100, ms: 22, gain: 0.55, struck: true },
    { wave: "noise", hz: 3400, at: 32, ms: 26, gain: 0.6, struck: true },
    { wave: "triangle", hz: 300, toHz: 200, at: 32, ms: 85, gain: 0.3, struck: true },
  ],
};

export const FINISH: Sound = [523, 659, 784, 1047, 1319].map((hz, index) => ({
  wave: "triangle",
  hz,
  at: 160 + index * 105,
  ms: 650,
  gain: 0.18,
  struck: true,
}));
