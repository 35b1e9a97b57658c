import { CamOnControls } from 'camon/three';
import * as THREE from 'three';
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { Hero } from './hero.ts';
import type { Level } from './level.ts';
import { disposeModel } from './models.ts';
import type { Pad } from './pad.ts';
import { Picture } from './picture.ts';
import { postRobots, type Robot } from './robots.ts';
import { SpringArm } from './spring-arm.ts';

export interface Models {
  readonly ninja: GLTF;
  readonly robot: GLTF;
}

/** A small game with CamOn as its camera. This file has all that a game needs to say to it. */
export class Game {
  readonly picture: Picture;
  readonly controls: CamOnControls;
  readonly hero: Hero;
  robots: Robot[] = [];
  level: Level | undefined;

  readonly #canvas: HTMLCanvasElement;
  readonly #models: Models;
  readonly #wish = new THREE.Vector3();
  #springArm: SpringArm | undefined;

  constructor(canvas: HTMLCanvasElement, models: Models) {
    this.#canvas = canvas;
    this.#models = models;
    this.picture = new Picture(canvas);
    this.hero = new Hero(models.ninja);
    this.picture.scene.add(this.hero.object);
    this.controls = new CamOnControls(this.picture.camera, canvas, { fade: true });
  }

  /** Moves everyone to another level. The old one plays on until CamOn is ready. */
  async enter(level: Level): Promise<void> {
    await this.controls.setLevel(level.root);
    if (this.level) disposeModel(this.level.root.removeFromParent());
    for (const robot of this.robots) robot.object.removeFromParent();

    this.level = level;
    this.robots = postRobots(this.#models.robot, level);
    const robots = this.robots.map((robot) => robot.object);
    this.picture.scene.add(level.root, ...robots);
    this.controls.setSubjects({ hero: this.hero.object, ...Object.fromEntries(robots.map((robot) => [robot.name, robot])) });
    this.#restart(level);
  }

  /** Cuts to the camera that some XML describes, and starts it afresh. */
  async useProfile(xml: string): Promise<void> {
    this.#springArm?.dispose();
    this.#springArm = undefined;
    this.controls.connect(this.#canvas);
    this.controls.fade = true;
    await this.controls.setProfile(xml, { blend: 0 });
    this.controls.reset();
  }

  /** Changes the camera's settings with no jump. If the XML is faulty it rejects, and the camera goes on as it was. */
  tune(xml: string): Promise<void> {
    return this.controls.setProfile(xml);
  }

  useSpringArm(): void {
    this.controls.fade = false;
    this.controls.update(0); // which gives faded meshes back
    this.controls.disconnect();
    this.#springArm ??= new SpringArm(this.picture.camera, this.#canvas, this.hero.object);
  }

  /** Plays dt seconds, and draws them. */
  frame(dt: number, pad: Pad): void {
    const { level, hero } = this;
    if (!level) return;

    const { x: right, y: forward } = pad.stick;
    (this.#springArm ?? this.controls).steer(right, forward, this.#wish);
    hero.update(dt, this.#wish, pad.takeJump(), level);
    if (hero.hasFallenOff(level)) this.#restart(level);
    for (const robot of this.robots) robot.update(dt, hero.object.position);

    this.picture.fit();
    if (this.#springArm) this.#springArm.update(dt, level.solid);
    else this.controls.update(dt);
    this.picture.draw(hero.object.position);
  }

  #restart(level: Level): void {
    this.hero.enter(level);
    this.controls.reset();
  }
}
