import { Box3, Quaternion, Vector3, type Object3D } from 'three';
import type { Actor, Mesh } from '../index.ts';
import type { Subject } from './options.ts';
import { placeOf, solidsOf, verticesOf, type Solid } from './solids.ts';

const MARKER_SIZE = 0.25; // m, of a subject with no meshes

/** Keeps an actor where something in the scene is. */
export interface Follower {
  /** What to fade when it is in the way. */
  readonly solids: readonly Solid[];
  follow(actor: Actor, dt: number): void;
}

export const objectOf = (subject: Subject): Object3D => ('isObject3D' in subject ? subject : subject.object);

const position = new Vector3();
const rotation = new Quaternion();
const scale = new Vector3();

/** A subject, as a box that is fixed to its object. */
export class SubjectFollower implements Follower {
  readonly object: Object3D;
  readonly solids: Solid[];
  private readonly bounds: Box3;
  private readonly box = { center: new Float64Array(3), half: new Float64Array(3), rotation: new Float64Array(4), velocity: new Float64Array(3) };
  private placed = false;

  constructor(readonly subject: Subject) {
    this.object = objectOf(subject);
    this.solids = solidsOf(this.object);
    this.bounds = 'isObject3D' in subject ? this.measure() : subject.box;
  }

  follow(actor: Actor, dt: number): void {
    const { object, box } = this;
    const { center, half, velocity } = box;
    const { min, max } = this.bounds;
    object.updateWorldMatrix(true, false);
    object.matrixWorld.decompose(position, rotation, scale);
    this.bounds.getCenter(position).applyMatrix4(object.matrixWorld);
    if (this.placed && dt > 0) {
      velocity[0] = (position.x - center[0]) / dt;
      velocity[1] = (position.y - center[1]) / dt;
      velocity[2] = (position.z - center[2]) / dt;
    }
    half[0] = Math.abs((max.x - min.x) * scale.x) / 2;
    half[1] = Math.abs((max.y - min.y) * scale.y) / 2;
    half[2] = Math.abs((max.z - min.z) * scale.z) / 2;
    position.toArray(center);
    rotation.toArray(box.rotation);
    this.placed = false; // so that a place that is refused gives no velocity
    try {
      actor.putBox(box);
      this.placed = true;
    } finally {
      if (!this.placed) velocity.fill(0);
    }
  }

  private measure(): Box3 {
    const inverse = this.object.matrixWorld.clone().invert();
    const bounds = new Box3();
    for (const solid of this.solids) bounds.union(new Box3().setFromArray(verticesOf(solid.mesh, placeOf(solid).clone().premultiply(inverse))));
    return bounds.isEmpty() ? bounds.setFromCenterAndSize(new Vector3(), new Vector3().setScalar(MARKER_SIZE)) : bounds;
  }
}

/** A piece of moving scenery. */
export class PieceFollower implements Follower {
  readonly solids: [Solid];

  constructor(
    solid: Solid,
    private readonly shape: Mesh,
  ) {
    this.solids = [solid];
  }

  follow(actor: Actor, dt: number): void {
    const solid = this.solids[0];
    solid.mesh.updateWorldMatrix(true, false);
    actor.putMesh(this.shape, placeOf(solid).elements, dt > 0 ? dt : 0);
  }
}
