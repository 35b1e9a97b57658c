import * as THREE from 'three';
import { Daylight } from './daylight.ts';

/** A scene in daylight, drawn on a canvas at whatever size the page gives it. */
export class Picture {
  readonly scene = new THREE.Scene();
  readonly camera = new THREE.PerspectiveCamera(60, 1, 0.1, 1000);
  readonly #daylight = new Daylight(this.scene);
  readonly #renderer: THREE.WebGLRenderer;
  readonly #size = new THREE.Vector2();

  constructor(canvas: HTMLCanvasElement) {
    this.#renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
    this.#renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.#renderer.shadowMap.enabled = true;
    this.#renderer.toneMapping = THREE.NeutralToneMapping;
    this.#renderer.toneMappingExposure = 1.2;
  }

  /** Follows the canvas's size. Call it before the camera moves, since a shot is composed for the frame's shape. */
  fit(): void {
    const { clientWidth: width, clientHeight: height } = this.#renderer.domElement;
    this.#renderer.getSize(this.#size);
    if (height === 0 || (this.#size.x === width && this.#size.y === height)) return;
    this.#renderer.setSize(width, height, false);
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
  }

  /** Draws a frame, with shadows round a point. */
  draw(centre: THREE.Vector3): void {
    this.#daylight.centreOn(centre);
    this.#renderer.render(this.scene, this.camera);
  }
}
