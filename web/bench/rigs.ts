import CameraControls from 'camera-controls';
import { CamOnControls } from 'camon/three';
import * as THREE from 'three';
import { acceleratedRaycast, MeshBVH } from 'three-mesh-bvh';
import type { Level } from '../playground/src/level.ts';
import { solidMeshes } from '../playground/src/solid.ts';
import { dt, type Frame } from './script.ts';

CameraControls.install({ THREE });

/** The hero's box, about his feet. */
export const heroBox = new THREE.Box3(new THREE.Vector3(-0.3, 0, -0.2), new THREE.Vector3(0.3, 1.8, 0.2));

/** A camera under test. */
export interface Rig {
  readonly camera: THREE.PerspectiveCamera;
  /** Plays a frame, and says whether it was a cut. */
  play(frame: Frame): boolean;
  dispose(): void;
}

/** The lens of `player`. */
function newCamera(): THREE.PerspectiveCamera {
  return new THREE.PerspectiveCamera(60, 16 / 9, 0.06, 500);
}

export async function camon(level: Level): Promise<Rig> {
  const camera = newCamera();
  const hero = new THREE.Object3D();
  hero.position.copy(level.start);
  hero.rotation.y = level.startYaw;

  // Only a user's click can lock the pointer, so the element has a document that says it is locked.
  const element = document.createElement('div');
  Object.defineProperty(element, 'ownerDocument', { value: Object.create(null) as object });
  Object.assign(element.ownerDocument, { pointerLockElement: element, exitPointerLock() {} });

  // camera-controls reads no gamepad, so neither does this.
  const subjects = { hero: { object: hero, box: heroBox } };
  const controls = new CamOnControls(camera, element, { level: level.root, subjects, profile: 'player', gamepad: false });
  await controls.ready;
  let cut = false;
  controls.addEventListener('cut', () => (cut = true));
  return {
    camera,
    play({ feet, facing, mouse }) {
      cut = false;
      hero.position.copy(feet);
      hero.quaternion.copy(facing);
      if (mouse) element.dispatchEvent(mouse);
      controls.update(dt);
      return cut;
    },
    dispose: () => controls.dispose(),
  };
}

/** camera-controls as a third-person camera, with the arm that `player` has in the open. */
export function cameraControls(level: Level): Rig {
  const armLength = 3.9; // m
  const pivotHeight = 1.45; // m
  const pitch = 0.2; // rad, downwards

  const camera = newCamera();
  const controls = new CameraControls(camera);
  controls.colliderMeshes = solidMeshes(level.root);
  for (const mesh of controls.colliderMeshes as THREE.Mesh[]) {
    mesh.geometry.boundsTree ??= new MeshBVH(mesh.geometry, { indirect: true }); // which leaves the triangles' order alone
    mesh.raycast = acceleratedRaycast;
  }
  void controls.rotateTo(level.startYaw + Math.PI, Math.PI / 2 - pitch);
  void controls.dollyTo(armLength);
  return {
    camera,
    play({ feet, turn }) {
      void controls.moveTo(feet.x, feet.y + pivotHeight, feet.z);
      if (turn !== 0) void controls.rotate(-turn, 0);
      controls.update(dt);
      return false;
    },
    dispose: () => controls.dispose(),
  };
}
