import type { Howl } from "howler";
import type { Rom } from "../../rom/rom.ts";

export interface Tone {
  readonly frequencyHz: number;
  readonly durationMs: number;
}

export const getBeepTone = (rom: Rom): Tone => ({
  frequencyHz: rom.beep_hz,
  durationMs: rom.beep_ms,
});

/** A longer tone loops a clip of this length, which holds an integer number of periods. */
const MAX_CLIP_MS = 2000;
const MAX_CACHED_SOUND_COUNT = 48;
/** Programs use higher frequencies, which were inaudible on the PC, as rests. */
const MAX_FREQUENCY_HZ = 20_000;
/** A tone that cannot start within this delay is dropped. */
const MAX_START_DELAY_MS = 1000;

/** Monophonic. Unlike on the PC, a tone does not block input, and a new tone interrupts it. */
export class Speaker {
  /** An LRU cache, with the least recently used entry first. */
  readonly #soundCache = new Map<string, Promise<Howl | undefined>>();
  /** Incremented by `stop`, to cancel a `playTone` call that is still pending. */
  #playbackId = 0;
  #currentSound: Howl | undefined;
  #stopTimer: number | undefined;

  /** Resolves to `undefined` if audio is unavailable. The first call is slow: it loads howler. */
  preloadTone({ frequencyHz, durationMs }: Tone): Promise<Howl | undefined> {
    const clipMs = Math.min(Math.round(durationMs), MAX_CLIP_MS);
    const cacheKey = `${frequencyHz} Hz, ${clipMs} ms`;
    const soundPromise =
      this.#soundCache.get(cacheKey) ??
      import("./sound.ts")
        .then(({ loadSound }) => loadSound(frequencyHz, clipMs))
        .catch(() => undefined);
    this.#soundCache.delete(cacheKey);
    this.#soundCache.set(cacheKey, soundPromise);
    for (const [staleKey, staleSound] of [...this.#soundCache].slice(0, -MAX_CACHED_SOUND_COUNT)) {
      this.#soundCache.delete(staleKey);
      void staleSound.then((sound) => sound?.unload());
    }
    return soundPromise;
  }

  stop(): void {
    this.#playbackId++;
    clearTimeout(this.#stopTimer);
    this.#currentSound?.stop();
  }

  async playTone(tone: Tone): Promise<void> {
    this.stop();
    if (tone.durationMs < 1 || tone.frequencyHz > MAX_FREQUENCY_HZ) return;
    const playbackId = this.#playbackId;
    const deadlineMs = performance.now() + MAX_START_DELAY_MS;
    const sound = await this.preloadTone(tone);
    if (!sound) return;
    // Browsers suspend audio before the first gesture and in the background. Waiting here instead of
    // in howler's queue allows dropping stale tones. Without an audio device, `resume` may never settle.
    const context: AudioContext | null = Howler.ctx;
    if (context && context.state !== "running") await context.resume().catch(() => {});
    if (playbackId !== this.#playbackId || performance.now() > deadlineMs) return;
    const shouldLoop = tone.durationMs > MAX_CLIP_MS;
    if (shouldLoop) this.#stopTimer = window.setTimeout(() => sound.stop(), tone.durationMs);
    this.#currentSound = sound;
    sound.loop(shouldLoop).play();
  }
}
