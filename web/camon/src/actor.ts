import { Layers, type Mesh } from './mesh.ts';
import type { Runtime } from './runtime.ts';

/** An oriented box, which faces its own +Z. */
export interface Box {
  center: ArrayLike<number>;
  /** Half its width, height and depth. */
  half: ArrayLike<number>;
  /** A quaternion: x, y, z, w. */
  rotation?: ArrayLike<number>;
  /** In units a second, so that cameras can dodge it. */
  velocity?: ArrayLike<number>;
}

/** Writes a box to the scratch block, and returns its length. */
export function putBox(runtime: Runtime, box: Box): number {
  runtime.put(0, box.center, 3, 'the center');
  runtime.put(3, box.half, 3, 'the half size');
  runtime.put(6, box.rotation, 4, 'the rotation');
  runtime.put(10, box.velocity, 3, 'the velocity');
  return 13;
}

/** A name in a world: a subject, a zone or a moving piece. It goes with its world. */
export class Actor {
  constructor(
    private readonly runtime: Runtime,
    readonly handle: number,
    readonly name: string,
  ) {}

  /** Puts it on the stage as a box, or moves it. */
  putBox(box: Box, layers: Layers = Layers.wall): void {
    const { runtime } = this;
    runtime.check(runtime.call.camon_put_box(this.handle, runtime.address, putBox(runtime, box), layers));
  }

  /** Puts it on the stage as a mesh, or moves it. The seconds since it was last put give its motion; with 0 it is at rest. */
  putMesh(mesh: Mesh, matrix: ArrayLike<number>, seconds: number): void {
    const { runtime } = this;
    runtime.put(0, matrix, 16, 'the matrix');
    runtime.check(runtime.call.camon_put_mesh(this.handle, mesh.handle, runtime.address, 16, seconds));
  }

  /** Takes it off the stage, until it is put again. */
  remove(): void {
    this.runtime.check(this.runtime.call.camon_remove(this.handle));
  }
}
