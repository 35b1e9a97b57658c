import type * as THREE from 'three';
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { Character } from './character.ts';
import type { Level } from './level.ts';
import { Walker } from './walker.ts';

// The speeds at which the clips' planted feet stand still, in m/s.
const walkClipSpeed = 2;
const runClipSpeed = 4.5;

const longestFall = 15; // m below the level

/** The ninja: a walker, and the clips that suit what it does. */
export class Hero {
  readonly object: THREE.Object3D;
  readonly #character: Character;
  readonly #walker: Walker;

  constructor(model: GLTF) {
    this.#character = new Character(model, 'Ninja');
    this.object = this.#character.object;
    this.#walker = new Walker(this.object);
  }

  enter(level: Level): void {
    this.#walker.place(level.start, level.startYaw);
  }

  hasFallenOff(level: Level): boolean {
    return this.object.position.y < level.solid.bounds.min.y - longestFall;
  }

  update(dt: number, wish: THREE.Vector3, jump: boolean, level: Level): void {
    this.#walker.update(dt, wish, jump, level.solid);
    const { velocity, grounded } = this.#walker;
    const speed = Math.hypot(velocity.x, velocity.z);
    if (!grounded) this.#character.play(dt, velocity.y > 0 ? 'jump' : 'fall');
    else if (speed > 3) this.#character.play(dt, 'run', speed / runClipSpeed);
    else if (speed > 0.3) this.#character.play(dt, 'walk', speed / walkClipSpeed);
    else this.#character.play(dt, 'idle');
  }
}
