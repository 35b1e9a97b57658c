const SLICE = 6; // ms of work before the page gets its turn

/** Cuts long work into slices, between which the page draws and takes input. */
export class Slices {
  private start = performance.now();

  constructor(private readonly signal?: AbortSignal) {}

  /** Waits if this slice is spent. Throws if the work has been called off. */
  async pause(): Promise<void> {
    if (performance.now() - this.start >= SLICE) {
      // A timer would wait 4 ms, and in a hidden tab a second.
      const { port1, port2 } = new MessageChannel();
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
      port1.close();
      this.start = performance.now();
    }
    this.signal?.throwIfAborted();
  }
}
