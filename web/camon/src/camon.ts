import { CamOnError } from './errors.ts';
import { Library } from './library.ts';
import { sendPieces, sendTriangles, type Mesh, type Piece, type Triangles } from './mesh.ts';
import { answererFor, type Queries } from './queries.ts';
import { Runtime } from './runtime.ts';
import { Slices } from './slices.ts';
import { Users } from './users.ts';
import { World } from './world.ts';

/** The loaded library, which makes everything else. */
export class CamOn {
  private hosts = 0;

  constructor(private readonly runtime: Runtime) {}

  get version(): string {
    return this.runtime.text(this.runtime.call.camon_version);
  }

  /** The size of the WebAssembly's memory, in bytes. */
  get memorySize(): number {
    return this.runtime.call.memory.buffer.byteLength;
  }

  /** Builds a mesh at once. */
  mesh(triangles: Triangles): Mesh {
    return sendTriangles(this.runtime, triangles, this.runtime.call.camon_mesh_new);
  }

  /** Builds a mesh a few milliseconds at a time, so that the page goes on. */
  async meshInSlices(triangles: Triangles, slices = new Slices()): Promise<Mesh> {
    const { runtime } = this;
    const mesh = sendTriangles(runtime, triangles, runtime.call.camon_mesh_begin);
    try {
      do await slices.pause();
      while (runtime.check(runtime.call.camon_mesh_work(mesh.handle)));
    } catch (error) {
      mesh.dispose();
      throw error;
    }
    return mesh;
  }

  /** Makes one mesh of many pieces. Each mesh is stored once, however many pieces show it. */
  assemble(pieces: readonly Piece[]): Mesh {
    return sendPieces(this.runtime, pieces);
  }

  /** Makes a world whose level is a mesh, or is empty. */
  world(level?: Mesh): World {
    return new World(this.runtime, this.runtime.check(this.runtime.call.camon_world_new(level?.handle ?? 0)));
  }

  /** Makes a world whose level is the game's own physics. What a query throws comes out of the camera's update. */
  worldFromQueries(queries: Queries): World {
    const { runtime } = this;
    const user = ++this.hosts;
    const handle = runtime.check(runtime.call.camon_world_from_host(0, user, queries.nearest ? 1 : 0));
    runtime.answerers.set(user, answererFor(runtime, queries));
    return new World(runtime, handle, new Users(() => runtime.answerers.delete(user)));
  }

  /** Makes a library that holds the shipped cameras. */
  library(): Library {
    return new Library(this.runtime, this.runtime.check(this.runtime.call.camon_library_new()));
  }
}

const loaded = new Map<string, Promise<CamOn>>();

/** Before version 8, Vite's dev server moves this script to node_modules/.vite/deps, and leaves the WebAssembly behind. */
function packaged(): string {
  return new URL('../camon.wasm', import.meta.url).href.replace('/.vite/camon.wasm', '/camon/web/camon/camon.wasm');
}

/** Loads the WebAssembly, once for each address. The default is the one in the package. */
export function load(wasm: string | URL = packaged()): Promise<CamOn> {
  const address = String(wasm);
  let loading = loaded.get(address);
  if (!loading) {
    loaded.set(address, (loading = start(address)));
    loading.catch(() => loaded.delete(address));
  }
  return loading;
}

async function start(address: string): Promise<CamOn> {
  try {
    return new CamOn(await Runtime.start(await WebAssembly.compile(await read(address))));
  } catch (cause) {
    throw new CamOnError(`cannot load ${address}: ${String(cause)}`, { cause });
  }
}

async function read(address: string): Promise<BufferSource> {
  // Node cannot fetch a file. An import of node:fs would trouble bundlers.
  if (address.startsWith('file:') && typeof process === 'object') return process.getBuiltinModule('node:fs/promises').readFile(new URL(address));
  const response = await fetch(address);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.arrayBuffer();
}
