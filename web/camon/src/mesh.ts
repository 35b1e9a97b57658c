import { CamOnError } from './errors.ts';
import { Resource, type Runtime } from './runtime.ts';

/** What a surface is in the way of. Glass is only solid, foliage only opaque, and a zone neither. */
export const Layers = { zone: 0, solid: 1, opaque: 2, wall: 3 } as const;
export type Layers = (typeof Layers)[keyof typeof Layers];

export interface Triangles {
  /** x, y and z of each vertex. */
  vertices: ArrayLike<number>;
  /** Three for each triangle. Without them, each three vertices make one. */
  indices?: ArrayLike<number>;
  /** Runs of triangles, from the first. An occluder is reported by its tag, unless that is 0. */
  parts?: readonly { triangles: number; tag: number; layers?: Layers }[];
}

/** A mesh in a place. The tag is added to those of its parts, and the matrix is 4 × 4, column by column. */
export interface Piece {
  mesh: Mesh;
  matrix: ArrayLike<number>;
  tag?: number;
}

/** Triangles with their BVH. A world keeps what it uses of one, so it may be disposed of at any time. */
export class Mesh extends Resource {}

export function sendTriangles(runtime: Runtime, { vertices, indices = [], parts = [] }: Triangles, call: (...spans: number[]) => number): Mesh {
  const runs = Int32Array.from(parts.flatMap(({ triangles, tag, layers = Layers.wall }) => [triangles, tag, layers]));
  return new Mesh(runtime, runtime.send([new Float32Array(vertices), new Uint32Array(indices), runs], call));
}

export function sendPieces(runtime: Runtime, pieces: readonly Piece[]): Mesh {
  const blocks = new Float64Array(18 * pieces.length);
  pieces.forEach(({ mesh, matrix, tag = 0 }, i) => {
    if (matrix.length !== 16) throw new CamOnError(`the matrix of piece ${i} has ${matrix.length} numbers, and needs 16`);
    blocks.set([mesh.handle, tag], 18 * i);
    blocks.set(matrix, 18 * i + 2);
  });
  return new Mesh(runtime, runtime.send([blocks], runtime.call.camon_mesh_assemble));
}
