import { CamOnError, ProfileError } from './errors.ts';
import { wasiFor } from './wasi.ts';

type Call =
  | 'alloc' | 'dealloc' | 'version' | 'error' | 'free'
  | 'mesh_new' | 'mesh_begin' | 'mesh_work' | 'mesh_assemble'
  | 'world_new' | 'world_space' | 'world_from_host' | 'name' | 'put_box' | 'put_mesh' | 'remove'
  | 'library_new' | 'library_add' | 'library_warnings' | 'library_names' | 'library_subjects' | 'library_xml' | 'library_source'
  | 'camera_new' | 'update' | 'status' | 'shot' | 'missing' | 'steer' | 'cast' | 'focus' | 'switch' | 'retune'
  | 'stack_state' | 'stack_priority' | 'seek' | 'fit' | 'place' | 'reset' | 'shift' | 'save' | 'restore';

/** The exports of camon.wasm, which hosts/c/camon.h documents. */
type Exports = Record<`camon_${Call}`, (...numbers: number[]) => number> & { memory: WebAssembly.Memory; _initialize(): void };

/** Answers the query at one index of the heap with a hit at another, and says whether there was one. */
export type Answerer = (query: number, hit: number) => boolean;

const BAD_PROFILE = -4;

/** The doubles that calls pass their blocks in, so that they allocate nothing. */
export const SCRATCH_LENGTH = 1024;

/** One instance of camon.wasm, and the passing of numbers, text and errors to and from it. */
export class Runtime {
  readonly call: Exports;
  /** The scratch block's address, and its index in the heap. */
  readonly address: number;
  readonly scratch: number;
  readonly answerers = new Map<number, Answerer>();
  private doubles = new Float64Array(0);
  /** What an answerer threw. It must not unwind Go's stack, so it waits for the call to return. */
  private thrown?: { error: unknown };

  static async start(module: WebAssembly.Module): Promise<Runtime> {
    const instance: WebAssembly.Instance = await WebAssembly.instantiate(module, {
      wasi_snapshot_preview1: wasiFor(module, () => (instance.exports as Exports).memory.buffer),
      camon: { query: (user: number, query: number, hit: number) => runtime.answer(user, query, hit) },
    });
    const runtime: Runtime = new Runtime(instance.exports as Exports);
    return runtime;
  }

  private constructor(call: Exports) {
    this.call = call;
    call._initialize();
    this.address = this.allocate(8 * SCRATCH_LENGTH);
    this.scratch = this.address / 8;
  }

  /** The memory as doubles. Any call may grow the memory, so do not keep this over one. */
  get heap(): Float64Array {
    if (this.doubles.length === 0) this.doubles = new Float64Array(this.call.memory.buffer);
    return this.doubles;
  }

  /** Returns a call's result, or throws its error. */
  check(result: number): number {
    if (result < 0 || this.thrown) this.fail(result);
    return result;
  }

  /** Copies a list to a place in the scratch block. A list that is not there counts as zeros. */
  put(offset: number, list: ArrayLike<number> | undefined, length: number, what: string): void {
    if (list && list.length !== length) throw new CamOnError(`${what} has ${list.length} numbers, and needs ${length}`);
    const { heap, scratch } = this;
    if (list) for (let i = 0; i < length; i++) heap[scratch + offset + i] = list[i];
    else for (let i = 0; i < length; i++) heap[scratch + offset + i] = 0;
  }

  /** Fills a list from a place in the scratch block. */
  take(offset: number, list: Float64Array): void {
    const { heap, scratch } = this;
    for (let i = 0; i < list.length; i++) list[i] = heap[scratch + offset + i];
  }

  /** Makes a call with copies of some texts and arrays, each as its address and its length. */
  send(data: readonly (string | Uint8Array | Uint32Array | Int32Array | Float32Array | Float64Array)[], call: (...spans: number[]) => number): number {
    const spans: number[] = [];
    try {
      for (const each of data) {
        const array = typeof each === 'string' ? new TextEncoder().encode(each) : each;
        const address = this.allocate(array.byteLength);
        spans.push(address, array.length);
        new Uint8Array(this.call.memory.buffer, address).set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
      }
      return this.check(call(...spans));
    } finally {
      for (let i = 0; i < spans.length; i += 2) this.call.camon_dealloc(spans[i]);
    }
  }

  /** Makes a call that gives bytes: once for their length, and once for them. */
  bytes(call: (address: number, length: number) => number): Uint8Array {
    const length = this.check(call(0, 0));
    const address = this.allocate(length);
    try {
      this.check(call(address, length));
      return new Uint8Array(this.call.memory.buffer, address, length).slice();
    } finally {
      this.call.camon_dealloc(address);
    }
  }

  text(call: (address: number, length: number) => number): string {
    return new TextDecoder().decode(this.bytes(call));
  }

  private allocate(bytes: number): number {
    const address = bytes < 2 ** 31 ? this.call.camon_alloc(Math.max(bytes, 8)) >>> 0 : 0;
    if (address === 0) throw new CamOnError(`there is no room for ${bytes} bytes`);
    return address;
  }

  private fail(result: number): never {
    const { thrown } = this;
    this.thrown = undefined;
    if (thrown) throw thrown.error;
    const cause = this.text(this.call.camon_error);
    throw result === BAD_PROFILE ? new ProfileError(cause) : new CamOnError(cause);
  }

  private answer(user: number, query: number, hit: number): number {
    try {
      return !this.thrown && this.answerers.get(user)?.((query >>> 0) / 8, (hit >>> 0) / 8) ? 1 : 0;
    } catch (error) {
      this.thrown = { error };
      return 0;
    }
  }
}

/** Something that lives in the WebAssembly's memory until it is disposed of. */
export class Resource {
  constructor(
    protected readonly runtime: Runtime,
    readonly handle: number,
  ) {}

  private disposed = false;

  /** Frees it. Doing so again does nothing, and any other use is then an error. */
  dispose(): void {
    if (this.disposed) return;
    this.runtime.check(this.runtime.call.camon_free(this.handle));
    this.disposed = true;
  }
}
