import { computed, signal } from "@preact/signals-core";

const LOAD_TIMEOUT_MS = 6000;

/** Tracks the loading of lazy chunks, over a network that may stall. */
export class ChunkLoader {
  readonly #pendingCount = signal(0);
  readonly isLoading = computed(() => this.#pendingCount.value > 0);
  /** Set while a load has failed or exceeded `LOAD_TIMEOUT_MS`. */
  readonly retryChunkLoad = signal<() => void>();

  /** Resolves to `undefined` if `load` rejects. A load that times out can still complete. */
  async loadChunk<Result>(load: () => Promise<Result>): Promise<Result | undefined> {
    const retryLoad = () => void this.loadChunk(load);
    const offerRetry = () => void (this.retryChunkLoad.value = retryLoad);
    const timer = setTimeout(offerRetry, LOAD_TIMEOUT_MS);
    this.#pendingCount.value = this.#pendingCount.peek() + 1;
    try {
      const result = await load();
      if (this.retryChunkLoad.peek() === retryLoad) this.retryChunkLoad.value = undefined;
      return result;
    } catch {
      return offerRetry();
    } finally {
      clearTimeout(timer);
      this.#pendingCount.value = this.#pendingCount.peek() - 1;
    }
  }
}
