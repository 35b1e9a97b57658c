const noSuchFile = 8; // WASI's EBADF

/** Milliseconds to compile a Go library for WASI and run its initialisers. The download is left out. */
export async function timeStart(url: string): Promise<number> {
  const bytes = await (await fetch(url)).arrayBuffer();
  const view = () => new DataView((instance.exports.memory as WebAssembly.Memory).buffer);
  const none = (count: number, size: number) => {
    view().setUint32(count, 0);
    view().setUint32(size, 0);
    return 0;
  };
  const calls: Record<string | symbol, (...args: number[]) => number> = {
    args_sizes_get: none,
    environ_sizes_get: none,
    fd_prestat_get: () => noSuchFile,
    clock_time_get(_clock, _precision, time) {
      view().setBigUint64(time, BigInt(Math.ceil(1e6 * performance.now())), true);
      return 0;
    },
  };
  const anyModule = new Proxy({}, { get: (_, name) => calls[name] ?? (() => 0) });

  const start = performance.now();
  const { instance } = await WebAssembly.instantiate(bytes, new Proxy({}, { get: () => anyModule }));
  (instance.exports._initialize as () => void)();
  return performance.now() - start;
}
