import * as THREE from 'three';
import { type Solid, up } from './solid.ts';

const fullLength = 4; // m
const pivotHeight = 1.5; // m
const wallMargin = 0.2; // m
const easeOutRate = 4; // 1/s
const turnPerPixel = 0.004; // rad
const maxPitch = 1.3; // rad

/** The usual third-person camera, for comparison: one ray from the hero's head. It snaps in and eases out. */
export class SpringArm {
  readonly #angles = new THREE.Euler(-0.25, 0, 0, 'YXZ');
  readonly #back = new THREE.Vector3();
  readonly #listening = new AbortController();
  #length = fullLength;

  /** It starts with the camera's present bearing, and turns as the element is dragged or its locked pointer moves. */
  constructor(
    readonly camera: THREE.PerspectiveCamera,
    element: HTMLElement,
    readonly target: THREE.Object3D,
  ) {
    this.#angles.y = new THREE.Euler().setFromQuaternion(camera.quaternion, 'YXZ').y;
    camera.fov = 60;
    camera.near = 0.06;
    camera.clearViewOffset();

    const { signal } = this.#listening;
    element.addEventListener('pointermove', this.#turn.bind(this), { signal });
    element.addEventListener(
      'pointerdown',
      (event) => {
        if (event.pointerType === 'mouse') void element.requestPointerLock();
      },
      { signal },
    );
  }

  update(dt: number, solid: Solid): void {
    const { position, quaternion } = this.camera;
    quaternion.setFromEuler(this.#angles);
    position.copy(this.target.position).y += pivotHeight;
    const back = this.#back.set(0, 0, 1).applyQuaternion(quaternion);
    const room = Math.max(solid.raycast(position, back, fullLength + wallMargin) - wallMargin, 0);
    this.#length = Math.min(THREE.MathUtils.damp(this.#length, fullLength, easeOutRate, dt), room);
    position.addScaledVector(back, this.#length);
  }

  /** Turns a stick into the way that the hero should walk. */
  steer(right: number, forward: number, target: THREE.Vector3): THREE.Vector3 {
    return target.set(right, 0, -forward).applyAxisAngle(up, this.#angles.y);
  }

  dispose(): void {
    this.#listening.abort();
  }

  #turn(event: PointerEvent): void {
    if (event.buttons === 0 && !document.pointerLockElement) return;
    this.#angles.y -= turnPerPixel * event.movementX;
    this.#angles.x = THREE.MathUtils.clamp(this.#angles.x - turnPerPixel * event.movementY, -maxPitch, maxPitch);
  }
}
