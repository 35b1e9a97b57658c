import * as THREE from 'three';
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { Character } from './character.ts';
import type { Level } from './level.ts';
import { turnTowards } from './walker.ts';

const walkSpeed = 1.2; // m/s, as in the clip
const turnRate = 4; // 1/s
const noticeRange = 3; // m within which a robot stops and turns to the hero

/** Each robot, and the level's markers that it stands on or walks between. */
const duties = {
  Robot1: ['Post1'],
  Robot2: ['Post2'],
  Robot3: ['Post3'],
  Robot4: ['Post4'],
  WalkingRobot1: ['Patrol1A', 'Patrol1B'],
  WalkingRobot2: ['Patrol2A', 'Patrol2B'],
};

export class Robot {
  readonly object: THREE.Object3D;
  readonly #character: Character;
  readonly #route: THREE.Vector3[];
  readonly #way = new THREE.Vector3();

  constructor(model: GLTF, name: string, route: THREE.Vector3[]) {
    this.#character = new Character(model, name);
    this.object = this.#character.object;
    this.#route = route;
  }

  update(dt: number, hero: THREE.Vector3): void {
    const { position } = this.object;
    const goal = this.#route[1];
    const noticed = position.distanceTo(hero) < noticeRange;
    const facing = noticed ? hero : goal;
    if (facing) turnTowards(this.object, Math.atan2(facing.x - position.x, facing.z - position.z), turnRate, dt);

    const walking = goal !== undefined && !noticed;
    this.#character.play(dt, walking ? 'walk' : 'idle');
    if (!walking) return;
    position.add(this.#way.subVectors(goal, position).clampLength(0, walkSpeed * dt));
    if (position.distanceTo(goal) < 0.01) this.#route.reverse();
  }
}

/** The robots for which a level has markers. */
export function postRobots(model: GLTF, level: Level): Robot[] {
  return Object.entries(duties).flatMap(([name, markerNames]) => {
    const markers = markerNames.flatMap((marker) => level.marker(marker) ?? []);
    const [first] = markers;
    if (!first) return [];
    const route = markers.map((marker) => marker.position);
    const robot = new Robot(model, name, route);
    robot.object.position.copy(first.position);
    robot.object.rotation.y = first.yaw;
    return [robot];
  });
}
