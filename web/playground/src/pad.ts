import * as THREE from 'three';

/** What the player asks of the hero: by W, A, S, D, the arrows and Space, or by a stick and a button on the screen. */
export class Pad {
  readonly #held = new Set<string>();
  readonly #thumb = new THREE.Vector2();
  readonly #stick = new THREE.Vector2();
  #jumped = false;

  constructor(stick: HTMLElement, jump: HTMLElement) {
    addEventListener('keydown', (event) => {
      if (event.target instanceof HTMLTextAreaElement || event.ctrlKey || event.metaKey) return;
      this.#held.add(event.code);
      if (event.code === 'Space' && !event.repeat) this.#jumped = true;
    });
    addEventListener('keyup', (event) => this.#held.delete(event.code));
    addEventListener('blur', () => {
      this.#held.clear();
    });
    jump.addEventListener('pointerdown', () => (this.#jumped = true));
    this.#connectStick(stick);
  }

  /** x is to the right and y is forward, with a length of at most 1. */
  get stick(): THREE.Vector2 {
    const right = this.#either('KeyD', 'ArrowRight') - this.#either('KeyA', 'ArrowLeft');
    const forward = this.#either('KeyW', 'ArrowUp') - this.#either('KeyS', 'ArrowDown');
    return this.#stick.set(right, forward).add(this.#thumb).clampLength(0, 1);
  }

  /** Whether a jump was asked for since the last call. */
  takeJump(): boolean {
    const jumped = this.#jumped;
    this.#jumped = false;
    return jumped;
  }

  #either(key: string, other: string): number {
    return Number(this.#held.has(key) || this.#held.has(other));
  }

  #connectStick(stick: HTMLElement): void {
    const travel = 36; // px
    const tilt = (right: number, down: number): void => {
      this.#thumb.set(right / travel, -down / travel).clampLength(0, 1);
      stick.style.setProperty('--tilt', `${String(travel * this.#thumb.x)}px ${String(-travel * this.#thumb.y)}px`);
    };
    stick.addEventListener('pointerdown', (event) => {
      stick.setPointerCapture(event.pointerId);
    });
    stick.addEventListener('pointermove', (event) => {
      if (stick.hasPointerCapture(event.pointerId))
        tilt(event.offsetX - stick.clientWidth / 2, event.offsetY - stick.clientHeight / 2);
    });
    stick.addEventListener('lostpointercapture', () => {
      tilt(0, 0);
    });
  }
}
