import { melody, type Sound, type Voice } from "../shared/sound/synth";

const [C, E, G] = [523.25, 659.25, 783.99];
const DRUM_STROKE_MILLIS = 45;

export const FLIP: Sound = [{ wave: "noise", ms: 30, gain: 0.16 }];
export const ROUND_WON: Sound = [{ wave: "sine", hz: 400, toHz: 800, ms: 100 }];
export const ROUND_LOST: Sound = [{ wave: "sine", hz: 400, toHz: 200, ms: 100 }];
export const GAME_WON = melody([C, E, G], 150, "triangle");
export const GAME_LOST = melody([G, E, C], 200, "triangle");

/** A sawtooth, because a phone's speaker can only suggest 80 Hz through its overtones. */
export const WAR: Sound = [
  { wave: "sawtooth", hz: 80, ms: 200, gain: 0.35 },
  { wave: "sawtooth", hz: 120, toHz: 720, at: 200, ms: 450, gain: 0.14 },
];

export const CARD_DEALT: Sound = [{ wave: "noise", hz: 2400, ms: 35, gain: 0.3, struck: true }];

export const CARD_LAID: Sound = [
  { wave: "sine", hz: 130, toHz: 60, ms: 150, gain: 0.5, struck: true },
  { wave: "noise", hz: 1300, ms: 50, gain: 0.4, struck: true },
];

export const SWEEP: Sound = [{ wave: "noise", hz: 900, toHz: 3200, ms: 260, gain: 0.14 }];

export const CHIPS: Sound = [0, 55].map((at) => ({
  wave: "triangle",
  hz: 2500 + at * 9,
  at,
  ms: 45,
  gain: 0.14,
  struck: true,
}));

/** Quick strokes of noise that swell from one level to another. */
function strokes(ms: number, every: number, hz: number, from: number, to: number): Voice[] {
  return Array.from({ length: Math.floor(ms / every) }, (_, stroke) => ({
    wave: "noise",
    hz,
    at: stroke * every,
    ms: every * 1.3,
    gain: from + ((to - from) * stroke * every) / ms,
    struck: true,
  }));
}

export function riffle(ms: number): Sound {
  return strokes(ms, 16, 3000, 0.2, 0.4);
}

export function drumroll(ms: number, from: number, to: number): Sound {
  return strokes(ms, DRUM_STROKE_MILLIS, 700, from, to);
}
