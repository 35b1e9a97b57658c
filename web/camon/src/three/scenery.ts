import { Matrix4, Vector3, type Mesh as ThreeMesh } from 'three';
import { Layers, type CamOn, type Mesh, type Piece, type Slices } from '../index.ts';
import { indicesOf, placeOf, verticesOf, type Solid } from './solids.ts';

/** A level further out than this, in metres, is stored about its own origin, since vertices are 32-bit floats. */
const FAR_OUT = 1000;

/** Clear glass stops the camera, but hides nothing. */
function layersOf(mesh: ThreeMesh): Layers {
  const clear = [mesh.material].flat().every((each) => (each.transparent && each.opacity < 0.5) || ('transmission' in each && Number(each.transmission) > 0.5));
  return clear ? Layers.solid : Layers.wall;
}

/** The BVHs of meshes in their own space, each built once however many instances it has. */
export class Shapes {
  private readonly built = new Map<ThreeMesh, Mesh>();

  constructor(
    private readonly camon: CamOn,
    private readonly slices: Slices,
  ) {}

  async of(mesh: ThreeMesh): Promise<Mesh> {
    let shape = this.built.get(mesh);
    if (!shape) {
      const indices = indicesOf(mesh);
      const parts = [{ triangles: indices.length / 3, tag: 0, layers: layersOf(mesh) }];
      shape = await this.camon.meshInSlices({ vertices: verticesOf(mesh), indices, parts }, this.slices);
      this.built.set(mesh, shape);
    }
    return shape;
  }

  dispose(): void {
    for (const shape of this.built.values()) shape.dispose();
  }
}

/** Builds a level's BVH. A solid's tag is its index plus 1. Plain meshes are merged, which is faster to query, and instances are shared. */
export async function buildLevel(camon: CamOn, solids: readonly Solid[], slices: Slices): Promise<Mesh> {
  const placed = solids
    .map((solid, i) => ({ ...solid, tag: i + 1, matrix: placeOf(solid).clone(), layers: layersOf(solid.mesh) }))
    .filter(({ matrix }) => matrix.determinant() !== 0);
  const plain = placed.filter(({ instance }) => instance === undefined);
  const origin = new Vector3();
  for (const { matrix } of plain) origin.addScaledVector(new Vector3().setFromMatrixPosition(matrix), 1 / plain.length);
  if (origin.length() < FAR_OUT) origin.set(0, 0, 0);
  const fromOrigin = new Matrix4().makeTranslation(origin);
  const toOrigin = fromOrigin.clone().invert();

  const runs: Run[] = [];
  for (const { mesh, matrix, tag, layers } of plain) {
    runs.push({ vertices: verticesOf(mesh, matrix.premultiply(toOrigin)), indices: indicesOf(mesh), tag, layers });
    await slices.pause();
  }
  const merged = await camon.meshInSlices(merge(runs), slices);
  if (plain.length === placed.length && origin.length() === 0) return merged;

  const shapes = new Shapes(camon, slices);
  try {
    const pieces: Piece[] = [{ mesh: merged, matrix: fromOrigin.elements }];
    for (const { mesh, instance, matrix, tag } of placed) {
      if (instance !== undefined) pieces.push({ mesh: await shapes.of(mesh), matrix: matrix.elements, tag });
    }
    return camon.assemble(pieces);
  } finally {
    merged.dispose();
    shapes.dispose();
  }
}

interface Run {
  vertices: Float32Array;
  indices: Uint32Array;
  tag: number;
  layers: Layers;
}

function merge(runs: readonly Run[]) {
  const vertices = new Float32Array(runs.reduce((sum, run) => sum + run.vertices.length, 0));
  const indices = new Uint32Array(runs.reduce((sum, run) => sum + run.indices.length, 0));
  let vertex = 0;
  let corner = 0;
  for (const run of runs) {
    vertices.set(run.vertices, 3 * vertex);
    for (let i = 0; i < run.indices.length; i++) indices[corner++] = vertex + run.indices[i];
    vertex += run.vertices.length / 3;
  }
  return { vertices, indices, parts: runs.map(({ indices, tag, layers }) => ({ triangles: indices.length / 3, tag, layers })) };
}
