/** Synthesizes tones for howler. Loaded on demand, because howler is not part of the first load. */
import { Howl, Howler } from "howler";

const SAMPLE_RATE_HZ = 44_100;
/** 8-bit WAV samples are unsigned. */
const ZERO_LEVEL = 128;
const AMPLITUDE = 24;

// `autoUnlock` would create ten audio elements during the first key press.
Howler.autoUnlock = false;

const toUint16 = (value: number): string => String.fromCharCode(value & 255, (value >> 8) & 255);
const toUint32 = (value: number): string => toUint16(value) + toUint16(value >> 16);
const createRiffChunk = (id: string, body: string): string => id + toUint32(body.length) + body;

const WAV_FORMAT = [
  toUint16(1), // PCM
  toUint16(1), // channel count
  toUint32(SAMPLE_RATE_HZ),
  toUint32(SAMPLE_RATE_HZ), // bytes per second
  toUint16(1), // bytes per sample
  toUint16(8), // bits per sample
].join("");

/** Returns the data URL of an 8-bit mono WAV file. */
function createSquareWaveUrl(frequencyHz: number, durationMs: number): string {
  // A RIFF chunk must have an even number of bytes.
  const sampleCount = 2 * Math.round((SAMPLE_RATE_HZ * durationMs) / 2000);
  let samples = "";
  for (let sampleIndex = 0; sampleIndex < sampleCount; sampleIndex++) {
    const isHigh = Math.floor((2 * sampleIndex * frequencyHz) / SAMPLE_RATE_HZ) % 2 === 0;
    samples += String.fromCharCode(ZERO_LEVEL + (isHigh ? AMPLITUDE : -AMPLITUDE));
  }
  const chunks = createRiffChunk("fmt ", WAV_FORMAT) + createRiffChunk("data", samples);
  return `data:audio/wav;base64,${btoa(createRiffChunk("RIFF", `WAVE${chunks}`))}`;
}

export const loadSound = (frequencyHz: number, durationMs: number): Promise<Howl> =>
  new Promise((resolve, reject) => {
    const src = [createSquareWaveUrl(frequencyHz, durationMs)];
    const sound: Howl = new Howl({ src, onload: () => resolve(sound), onloaderror: reject });
  });
