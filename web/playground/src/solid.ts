import * as THREE from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { isMesh } from './models.ts';

export const up = new THREE.Vector3(0, 1, 0);
export const down = new THREE.Vector3(0, -1, 0);

/** The meshes under an object, less the trim that a node's extras mark with `"camon": {"collide": false}`. */
export function solidMeshes(object: THREE.Object3D): THREE.Mesh[] {
  const extras = object.userData as { camon?: { collide?: boolean } };
  if (extras.camon?.collide === false) return [];
  return [...(isMesh(object) ? [object] : []), ...object.children.flatMap(solidMeshes)];
}

/** A level's triangles, for the game's own physics. CamOn needs none of this. */
export class Solid {
  readonly bounds: THREE.Box3;
  readonly #bvh: MeshBVH;
  readonly #ray = new THREE.Ray();

  constructor(level: THREE.Object3D) {
    level.updateMatrixWorld(true);
    const corners = solidMeshes(level).flatMap(worldCorners);
    if (corners.length === 0) throw new Error('it has no solid triangles');
    this.bounds = new THREE.Box3().setFromPoints(corners);
    this.#bvh = new MeshBVH(new THREE.BufferGeometry().setFromPoints(corners));
  }

  /** The distance to the first surface along a unit direction, or Infinity if none is within reach. */
  raycast(origin: THREE.Vector3, direction: THREE.Vector3, reach: number): number {
    return this.#bvh.raycastFirst(this.#ray.set(origin, direction), THREE.DoubleSide, 0, reach)?.distance ?? Infinity;
  }

  /** Every surface under a point. */
  surfacesBelow(origin: THREE.Vector3): THREE.Vector3[] {
    return this.#bvh.raycast(this.#ray.set(origin, down), THREE.DoubleSide).map((hit) => hit.point);
  }

  /** The nearest point of any surface, if one is within reach. */
  nearest(point: THREE.Vector3, reach: number): THREE.Vector3 | undefined {
    const hit = this.#bvh.closestPointToPoint(point, undefined, 0, reach);
    return hit && hit.distance < reach ? hit.point : undefined;
  }
}

/** Three corners for each triangle of a mesh, or of each of its instances. */
function worldCorners(mesh: THREE.Mesh): THREE.Vector3[] {
  const { index } = mesh.geometry;
  const length = (index ?? mesh.geometry.getAttribute('position')).count;
  const placements =
    mesh instanceof THREE.InstancedMesh
      ? Array.from({ length: mesh.count }, (_, i) =>
          new THREE.Matrix4().fromArray(mesh.instanceMatrix.array, 16 * i).premultiply(mesh.matrixWorld),
        )
      : [mesh.matrixWorld];
  return placements.flatMap((placement) =>
    Array.from({ length }, (_, i) => mesh.getVertexPosition(index?.getX(i) ?? i, new THREE.Vector3()).applyMatrix4(placement)),
  );
}
