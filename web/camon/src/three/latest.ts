import { Slices } from '../index.ts';

/** Runs long jobs of which only the latest matters. One that is overtaken stops, and settles with the latest. */
export class Latest {
  private running?: AbortController;
  private result = Promise.resolve();

  run(job: (slices: Slices) => Promise<void>): Promise<void> {
    this.stop();
    const { signal } = (this.running = new AbortController());
    this.result = job(new Slices(signal)).catch((error: unknown) => {
      if (signal.aborted) return this.result;
      throw error;
    });
    return this.result;
  }

  stop(): void {
    this.running?.abort();
    this.result = Promise.resolve();
  }
}
