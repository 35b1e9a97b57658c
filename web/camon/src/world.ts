import { Actor } from './actor.ts';
import { Camera } from './camera.ts';
import type { Library } from './library.ts';
import { Resource, type Runtime } from './runtime.ts';
import { Users } from './users.ts';

export interface Space {
  /** The default is +Y. */
  up?: ArrayLike<number>;
  /** What a yaw of 0 faces. */
  forward?: ArrayLike<number>;
  /** Units in a metre: 100 for centimetres. */
  units?: number;
}

/** A level, and the named boxes and meshes that move in it. */
export class World extends Resource {
  constructor(
    runtime: Runtime,
    handle: number,
    /** Keeps the host's queries until the world and all its cameras are gone. */
    private readonly users = new Users(),
  ) {
    super(runtime, handle);
    users.add(this);
  }

  setSpace({ up, forward, units = 0 }: Space): void {
    const { runtime } = this;
    runtime.put(0, up, 3, 'up');
    runtime.put(3, forward, 3, 'forward');
    runtime.put(6, [units], 1, 'units');
    runtime.check(runtime.call.camon_world_space(this.handle, runtime.address, 7));
  }

  /** Looks a name up: do so once, and not in each frame. The shipped cameras film `@hero` and `@target`. */
  actor(name: string): Actor {
    const { runtime } = this;
    return new Actor(runtime, runtime.send([name], (...span) => runtime.call.camon_name(this.handle, ...span)), name);
  }

  /** Makes a camera that plays any entry of a library. Its subjects need not be here yet. */
  camera(library: Library, entry: string): Camera {
    const { runtime } = this;
    const handle = runtime.send([entry], (...span) => runtime.call.camon_camera_new(this.handle, library.handle, ...span));
    return new Camera(runtime, handle, this.users);
  }

  override dispose(): void {
    super.dispose();
    this.users.delete(this);
  }
}
