import * as THREE from 'three';
import { Solid, up } from './solid.ts';
import { bodyHeight } from './walker.ts';

/** A place to play: what is drawn, what is solid, and where the hero starts. */
export class Level {
  readonly solid: Solid;
  readonly start: THREE.Vector3;
  readonly startYaw: number;

  /** The hero starts at a node called Start, or else on open floor. It throws if there is neither. */
  constructor(readonly root: THREE.Object3D) {
    this.solid = new Solid(root);
    const start = this.marker('Start');
    this.start = start?.position ?? openFloor(this.solid);
    this.startYaw = start?.yaw ?? Math.PI;
  }

  /** Where a named node is, and which way its +Z faces. */
  marker(name: string): { position: THREE.Vector3; yaw: number } | undefined {
    const node = this.root.getObjectByName(name);
    if (!node) return undefined;
    const facing = node.getWorldDirection(new THREE.Vector3());
    return { position: node.getWorldPosition(new THREE.Vector3()), yaw: Math.atan2(facing.x, facing.z) };
  }
}

/** An open and central spot, on the lowest large storey, since a roof is as large as its floor. */
function openFloor(solid: Solid): THREE.Vector3 {
  const storeyHeight = 0.5; // m
  const storeys = new Map<number, THREE.Vector3[]>();
  for (const spot of standingSpots(solid)) {
    const storey = Math.round(spot.y / storeyHeight);
    storeys.set(storey, [...(storeys.get(storey) ?? []), spot]);
  }
  const largest = Math.max(...Array.from(storeys.values(), (spots) => spots.length));
  const lowest = [...storeys].sort(([a], [b]) => a - b).find(([, spots]) => spots.length >= largest / 16);
  const centre = solid.bounds.getCenter(new THREE.Vector3());
  if (!lowest) throw new Error('it has no floor with room to stand on');
  const appeal = (spot: THREE.Vector3) => openness(solid, spot) - 0.1 * spot.distanceTo(centre);
  return lowest[1].reduce((best, spot) => (appeal(spot) > appeal(best) ? spot : best));
}

/** The mean distance to a wall in eight directions, in metres. */
function openness(solid: Solid, spot: THREE.Vector3): number {
  const farthest = 6; // m
  const waist = spot.clone().addScaledVector(up, bodyHeight / 2);
  const ways = Array.from({ length: 8 }, (_, i) => new THREE.Vector3().setFromCylindricalCoords(1, (i * Math.PI) / 4, 0));
  return ways.reduce((sum, way) => sum + Math.min(solid.raycast(waist, way, farthest), farthest), 0) / ways.length;
}

function* standingSpots(solid: Solid): Generator<THREE.Vector3> {
  const columns = 31; // each way
  const elbowRoom = 0.5; // m
  const { min, max } = solid.bounds;
  for (let i = 0; i < columns * columns; i++) {
    const x = THREE.MathUtils.lerp(min.x, max.x, ((i % columns) + 0.5) / columns);
    const z = THREE.MathUtils.lerp(min.z, max.z, (Math.floor(i / columns) + 0.5) / columns);
    for (const spot of solid.surfacesBelow(new THREE.Vector3(x, max.y + 1, z))) {
      const headroom = solid.raycast(spot.clone().addScaledVector(up, 0.001), up, bodyHeight) === Infinity;
      if (headroom && !solid.nearest(spot.clone().addScaledVector(up, bodyHeight / 2), elbowRoom)) yield spot;
    }
  }
}
