/** Records the sounds that the page plays through Web Audio. */

/** Call before navigating. Also exposes the page's AudioContext as `window.audioContext`. */
export const installAudioSpy = (page) =>
  page.addInitScript(() => {
    window.beeps = [];
    const { prototype } = AudioBufferSourceNode;
    const originalStart = Reflect.get(prototype, "start");
    const originalStop = Reflect.get(prototype, "stop");
    prototype.start = function (...args) {
      const samples = this.buffer.getChannelData(0);
      const risingEdgeCount = samples.filter(
        (sample, index) => sample > 0 && samples[index - 1] <= 0,
      ).length;
      this.beep = {
        frequencyHz: risingEdgeCount / this.buffer.duration,
        durationSeconds: this.buffer.duration,
        contextState: this.context.state,
      };
      window.audioContext = this.context;
      window.beeps.push(this.beep);
      this.addEventListener("ended", () => (this.beep.hasEnded = true));
      originalStart.apply(this, args);
    };
    prototype.stop = function (...args) {
      this.beep.isStopped = true;
      originalStop.apply(this, args);
    };
  });

export const getBeeps = (page) => page.evaluate(() => window.beeps);
