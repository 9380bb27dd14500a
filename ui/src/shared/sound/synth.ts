/** One tone or burst of noise. Times are in milliseconds from the start of its sound. */
export interface Voice {
  wave: Exclude<OscillatorType, "custom"> | "noise";
  /** The pitch. Noise is white without one, and is filtered to a band around it with one. */
  hz?: number;
  /** The pitch that it glides to by its end. */
  toHz?: number;
  at?: number;
  ms: number;
  /** The peak, from 0 to 1. */
  gain?: number;
  /** Dies away like something struck, in place of holding its level. */
  struck?: boolean;
}

export type Sound = readonly Voice[];

const FADE_SECONDS = 0.004;

/** Notes of one length, one after another. */
export function melody(pitches: number[], ms: number, wave: Voice["wave"] = "sine"): Sound {
  return pitches.map((hz, index) => ({ wave, hz, ms, at: index * ms }));
}

export function schedule(sound: Sound, output: AudioNode): void {
  const { context } = output;
  const now = context.currentTime;
  for (const voice of sound) {
    const start = now + (voice.at ?? 0) / 1000;
    const end = start + voice.ms / 1000;
    const { source, tone, pitch } = instrument(context, voice);
    if (pitch && voice.hz) pitch.setValueAtTime(voice.hz, start);
    if (pitch && voice.toHz) pitch.linearRampToValueAtTime(voice.toHz, end);
    const level = envelope(context, voice, start, end);
    tone.connect(level).connect(output);
    source.onended = () => level.disconnect();
    source.start(start);
    source.stop(end);
  }
}

interface Instrument {
  source: AudioScheduledSourceNode;
  tone: AudioNode;
  pitch?: AudioParam;
}

function instrument(context: BaseAudioContext, voice: Voice): Instrument {
  if (voice.wave !== "noise") {
    const source = new OscillatorNode(context, { type: voice.wave });
    return { source, tone: source, pitch: source.frequency };
  }
  const length = Math.ceil((context.sampleRate * voice.ms) / 1000);
  const buffer = context.createBuffer(1, length, context.sampleRate);
  buffer.getChannelData(0).set(Array.from({ length }, () => Math.random() * 2 - 1));
  const source = new AudioBufferSourceNode(context, { buffer });
  if (!voice.hz) return { source, tone: source };
  const filter = new BiquadFilterNode(context, { type: "bandpass" });
  return { source, tone: source.connect(filter), pitch: filter.frequency };
}

/** Every voice fades in and out, because a wave that starts or stops at full level pops. */
function envelope(context: BaseAudioContext, voice: Voice, start: number, end: number): GainNode {
  const level = new GainNode(context, { gain: 0 });
  const peak = voice.gain ?? 0.3;
  const fade = Math.min(FADE_SECONDS, (end - start) / 3);
  level.gain.setValueAtTime(0, start).linearRampToValueAtTime(peak, start + fade);
  if (voice.struck) level.gain.exponentialRampToValueAtTime(peak / 20, end - fade);
  else level.gain.setValueAtTime(peak, end - fade);
  level.gain.linearRampToValueAtTime(0, end);
  return level;
}
