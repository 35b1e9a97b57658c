import { Matrix4, Vector3, type InstancedMesh, type Mesh, type Object3D } from 'three';
import { CamOnError } from '../errors.ts';
import type { Level } from './options.ts';

/** A mesh, or one instance of an instanced mesh. */
export interface Solid {
  readonly mesh: Mesh;
  readonly instance?: number;
}

/** Lists the visible solids under some objects, but for the branches to leave out. Their world matrices are brought up to date. */
export function solidsOf(level: Level, without: ReadonlySet<Object3D> = new Set()): Solid[] {
  const solids: Solid[] = [];
  const seen = new Set(without);
  const visit = (object: Object3D, isRoot: boolean): void => {
    // A root counts even if hidden, since collision meshes usually are.
    if (seen.has(object) || !(object.visible || isRoot) || object.userData.camon === false) return;
    seen.add(object);
    if ('isBatchedMesh' in object) throw new CamOnError(`the BatchedMesh "${object.name}" cannot be read: give its parts, and set its userData.camon to false`);
    if (isMesh(object) && triangleCount(object) > 0) {
      if (isInstanced(object)) for (let instance = 0; instance < object.count; instance++) solids.push({ mesh: object, instance });
      else solids.push({ mesh: object });
    }
    for (const child of object.children) visit(child, false);
  };
  for (const root of [level].flat()) {
    root.updateWorldMatrix(true, false);
    root.updateMatrixWorld(true); // only this one refreshes a skinned mesh's bind matrix
    visit(root, true);
  }
  return solids;
}

function isMesh(object: Object3D): object is Mesh {
  return 'isMesh' in object;
}

export function isInstanced(mesh: Mesh): mesh is InstancedMesh {
  return 'isInstancedMesh' in mesh;
}

const instanceMatrix = new Matrix4();

/** Gives the matrix from a solid's own space to the world's. The next call may overwrite it. */
export function placeOf({ mesh, instance }: Solid): Matrix4 {
  if (instance === undefined || !isInstanced(mesh)) return mesh.matrixWorld;
  mesh.getMatrixAt(instance, instanceMatrix);
  return instanceMatrix.premultiply(mesh.matrixWorld);
}

/** Gives a mesh's vertices as they are skinned and morphed now, moved by a matrix. */
export function verticesOf(mesh: Mesh, matrix = new Matrix4()): Float32Array {
  const { count } = mesh.geometry.getAttribute('position');
  const vertices = new Float32Array(3 * count);
  const vertex = new Vector3();
  for (let i = 0; i < count; i++) mesh.getVertexPosition(i, vertex).applyMatrix4(matrix).toArray(vertices, 3 * i);
  return vertices;
}

function triangleCount({ geometry }: Mesh): number {
  const { index, drawRange } = geometry;
  // A wide line is a mesh, but its vertices are not where it is drawn.
  if (!geometry.hasAttribute('position') || 'isLineSegmentsGeometry' in geometry) return 0;
  const end = Math.min((index ?? geometry.getAttribute('position')).count, drawRange.start + drawRange.count);
  return Math.floor((end - drawRange.start) / 3);
}

/** Gives the corners of the triangles that a mesh draws. */
export function indicesOf(mesh: Mesh): Uint32Array {
  const { index, drawRange } = mesh.geometry;
  const indices = new Uint32Array(3 * triangleCount(mesh));
  for (let i = 0; i < indices.length; i++) indices[i] = index ? index.getX(drawRange.start + i) : drawRange.start + i;
  return indices;
}
