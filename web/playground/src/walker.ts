import * as THREE from 'three';
import { down, type Solid, up } from './solid.ts';

export const bodyHeight = 1.8; // m
export const runSpeed = 4.5; // m/s

const radius = 0.32; // m
const stepHeight = 0.4; // m; the body starts above it, and so passes over stairs
const ballHeights = [stepHeight + radius, 1.1, bodyHeight - radius]; // m; the body is three balls
const gravity = 22; // m/s²
const jumpSpeed = 7.5; // m/s
const maxFallSpeed = 20; // m/s
const grip = 14; // 1/s: how fast the velocity follows the wish
const turnRate = 14; // 1/s
const stairRate = 18; // 1/s: how fast the shown height follows the treads
const longestStep = 1 / 60; // s; in a longer one the body could pass through a wall

/** A body that runs, jumps, climbs stairs and slides along walls. It moves an object whose origin is at its feet. */
export class Walker {
  readonly velocity = new THREE.Vector3();
  grounded = true;

  readonly #feet = new THREE.Vector3();
  readonly #probe = new THREE.Vector3();
  #stairLag = 0; // m by which the shown feet are above the real ones

  constructor(readonly object: THREE.Object3D) {}

  place(feet: THREE.Vector3, yaw: number): void {
    this.object.position.copy(this.#feet.copy(feet));
    this.object.rotation.set(0, yaw, 0);
    this.velocity.setScalar(0);
    this.#stairLag = 0;
  }

  /** `wish` is horizontal, and of length 1 for a run. */
  update(dt: number, wish: THREE.Vector3, jump: boolean, solid: Solid): void {
    if (jump && this.grounded) this.velocity.y = jumpSpeed;
    const steps = Math.ceil(dt / longestStep);
    for (let i = 0; i < steps; i++) {
      this.#accelerate(dt / steps, wish);
      this.#leaveWalls(solid);
      this.#land(solid);
    }
    this.#stairLag = THREE.MathUtils.damp(this.#stairLag, 0, stairRate, dt);
    this.object.position.copy(this.#feet).y += this.#stairLag;
    if (wish.lengthSq() > 0) turnTowards(this.object, Math.atan2(wish.x, wish.z), turnRate, dt);
  }

  #accelerate(dt: number, wish: THREE.Vector3): void {
    const { velocity } = this;
    velocity.x = THREE.MathUtils.damp(velocity.x, runSpeed * wish.x, grip, dt);
    velocity.z = THREE.MathUtils.damp(velocity.z, runSpeed * wish.z, grip, dt);
    if (!this.grounded) velocity.y = Math.max(velocity.y - gravity * dt, -maxFallSpeed);
    this.#feet.addScaledVector(velocity, dt);
  }

  #leaveWalls(solid: Solid): void {
    for (const height of ballHeights) {
      const centre = this.#probe.copy(this.#feet).addScaledVector(up, height);
      const touch = solid.nearest(centre, radius);
      if (!touch) continue;
      const depth = radius - centre.distanceTo(touch);
      const outward = centre.sub(touch).normalize();
      if (outward.y < -0.7) this.velocity.y = Math.min(this.velocity.y, 0); // a ceiling
      this.#feet.addScaledVector(outward.setY(0), depth);
    }
  }

  #land(solid: Solid): void {
    const knee = this.#probe.copy(this.#feet).addScaledVector(up, stepHeight);
    const drop = solid.raycast(knee, down, this.grounded ? 2 * stepHeight : stepHeight) - stepHeight;
    const wasGrounded = this.grounded;
    this.grounded = this.velocity.y <= 0 && drop < Infinity;
    if (!this.grounded) return;
    this.#feet.y -= drop;
    this.velocity.y = 0;
    if (wasGrounded) this.#stairLag += drop;
  }
}

/** Eases an object's yaw towards another, the short way round, at a rate in 1/s. */
export function turnTowards(object: THREE.Object3D, yaw: number, rate: number, dt: number): void {
  const turn = THREE.MathUtils.euclideanModulo(yaw - object.rotation.y + Math.PI, 2 * Math.PI) - Math.PI;
  object.rotation.y += THREE.MathUtils.damp(0, turn, rate, dt);
}
