import { CamOnError } from './errors.ts';

const EBADF = 8;
const ENOSYS = 52;

/** Serves the little of WASI that Go's runtime needs: a clock, randomness, and somewhere to print a panic. */
export function wasiFor(module: WebAssembly.Module, memory: () => ArrayBuffer): WebAssembly.ModuleImports {
  const view = () => new DataView(memory());
  let printed = '';
  const none = (count: number, size: number) => {
    view().setUint32(count, 0, true);
    view().setUint32(size, 0, true);
    return 0;
  };
  const served: WebAssembly.ModuleImports = {
    args_sizes_get: none,
    environ_sizes_get: none,
    fd_fdstat_get: () => EBADF,
    fd_prestat_get: () => EBADF,
    sched_yield: () => 0,
    clock_time_get(_clock: number, _precision: bigint, time: number) {
      view().setBigUint64(time, BigInt(Math.ceil(performance.now() * 1e6)), true);
      return 0;
    },
    random_get(bytes: number, length: number) {
      crypto.getRandomValues(new Uint8Array(memory(), bytes, length));
      return 0;
    },
    poll_oneoff(_subscriptions: number, _events: number, _length: number, count: number) {
      view().setUint32(count, 0, true);
      return 0;
    },
    fd_write(_file: number, vectors: number, count: number, written: number) {
      let total = 0;
      for (let at = vectors; at < vectors + 8 * count; at += 8) {
        const length = view().getUint32(at + 4, true);
        printed += new TextDecoder().decode(new Uint8Array(memory(), view().getUint32(at, true), length));
        total += length;
      }
      view().setUint32(written, total, true);
      return 0;
    },
    proc_exit() {
      throw new CamOnError(`CamOn has stopped: ${printed}`);
    },
  };
  return Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, served[name] ?? (() => ENOSYS)]));
}
