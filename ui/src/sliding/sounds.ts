import { melody, type Sound, type Voice } from "../shared/sound/synth";

const [C5, E5, G5, C6] = [523.25, 659.25, 783.99, 1046.5];
const CLICK: Voice = { wave: "triangle", hz: 1500, toHz: 900, ms: 14, gain: 0.16, struck: true };

export const sounds = {
  slide: [{ wave: "sine", hz: 800, ms: 50, gain: 0.18 }],
  blocked: [{ wave: "sine", hz: 200, ms: 30, gain: 0.4 }],
  win: melody([C5, E5, G5, C6], 150),
  /** Played for each of a shuffle's moves. */
  click: [CLICK],
  /** Stands for a whole shuffle when its moves are not shown. */
  rattle: [0, 50, 100, 150, 200, 250].map((at) => ({ ...CLICK, at })),
  timeUp: melody([G5 / 2, E5 / 2, C5 / 2], 180, "triangle"),
} satisfies Record<string, Sound>;
