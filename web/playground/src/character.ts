import * as THREE from 'three';
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { clone } from 'three/addons/utils/SkeletonUtils.js';

const crossFade = 0.18; // s

/** A copy of an animated model, which fades from one clip to the next. */
export class Character {
  readonly object: THREE.Object3D;
  readonly #mixer: THREE.AnimationMixer;
  readonly #actions: Map<string, THREE.AnimationAction>;
  #playing: THREE.AnimationAction | undefined;

  constructor(model: GLTF, name: string) {
    this.object = clone(model.scene);
    this.object.name = name;
    this.#mixer = new THREE.AnimationMixer(this.object);
    this.#actions = new Map(model.animations.map((clip) => [clip.name, this.#mixer.clipAction(clip)]));
  }

  /** Plays a clip for dt seconds, at a multiple of its own speed. */
  play(dt: number, clip: string, speed = 1): void {
    const action = this.#actions.get(clip);
    if (!action) throw new Error(`${this.object.name} has no clip "${clip}"`);
    if (action !== this.#playing) {
      action.reset().play();
      this.#playing?.crossFadeTo(action, crossFade, false);
      this.#playing = action;
    }
    action.timeScale = speed;
    this.#mixer.update(dt);
  }
}
