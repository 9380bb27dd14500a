import type { Fit } from "../bindings/jigsaw/Fit";
import type { Style } from "../bindings/jigsaw/Style";
import type { Sound } from "../shared/sound/synth";

/** Cardboard on felt: a dull tap, a click when two pieces meet, and a firmer one for the board. */
const CARDBOARD: Record<Fit, Sound> = {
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

/** Wood rings for a moment, at two pitches that are not in tune. */
const knock = (hz: number, gain: number, at = 0): Sound => [
  { wave: "noise", hz: hz * 2, at, ms: 12, gain, struck: true },
  { wave: "sine", hz, toHz: hz * 0.94, at, ms: 95, gain, struck: true },
  { wave: "sine", hz: hz * 2.76, at, ms: 42, gain: gain * 0.45, struck: true },
];

const WOOD: Record<Fit, Sound> = {
  loose: knock(330, 0.12),
  joined: knock(760, 0.3),
  placed: [...knock(840, 0.24), ...knock(560, 0.34, 46)],
};

export function dropSound(style: Style, fit: Fit): Sound {
  return (style === "wooden" ? WOOD : CARDBOARD)[fit];
}

export const FINISH: Sound = [523, 659, 784, 1047, 1319].map((hz, index) => ({
  wave: "triangle",
  hz,
  at: 160 + index * 105,
  ms: 650,
  gain: 0.18,
  struck: true,
}));
