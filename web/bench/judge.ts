import * as THREE from 'three';
import type { Solid } from '../playground/src/solid.ts';
import { heroBox, type Rig } from './rigs.ts';
import { dt, type Frame } from './script.ts';

/** Counts of frames, and the eye's mean distance from the hero's centre in metres. */
export interface Score {
  frames: number;
  seen: number;
  clipped: number;
  jolts: number;
  cuts: number;
  distance: number;
}

const joltSpeed = 1; // m/s in one frame, beyond the hero's own change
const fadeRange = 1; // m
const settlingFrames = 3; // before a change of velocity is known

const heroPoints = [0.1, 0.3, 0.5, 0.7, 0.9].flatMap((y) =>
  [0.2, 0.5, 0.8].map((x) => heroBox.getSize(new THREE.Vector3()).multiply({ x, y, z: 0.5 }).add(heroBox.min)),
);
const nearCorners = [-1, 1].flatMap((x) => [-1, 1].map((y) => new THREE.Vector3(x, y, -1)));

/** Plays a script, and judges the camera from its poses alone. */
export function judge(rig: Rig, script: readonly Frame[], solid: Solid): Score {
  const { camera } = rig;
  const score: Score = { frames: script.length, seen: 0, clipped: 0, jolts: 0, cuts: 0, distance: 0 };
  const eyes: THREE.Vector3[] = [];
  const feet = script.map((frame) => frame.feet);
  const blocked = (from: THREE.Vector3, to: THREE.Vector3) =>
    solid.raycast(from, to.clone().sub(from).normalize(), from.distanceTo(to)) < Infinity;

  script.forEach((frame, i) => {
    const cut = rig.play(frame);
    camera.updateMatrixWorld();
    const eye = (eyes[i] = camera.position.clone());

    const centre = heroBox.getCenter(new THREE.Vector3()).add(frame.feet);
    const framed = heroPoints
      .map((point) => point.clone().applyQuaternion(frame.facing).add(frame.feet))
      .filter((point) => inFrame(point, camera));
    const unhidden = framed.filter((point) => !blocked(eye, point));
    const fading = eye.distanceTo(centre) < fadeRange && !blocked(eye, centre);
    if (fading || (framed.length >= heroPoints.length / 5 && unhidden.length >= framed.length / 2)) score.seen++;
    score.distance += eye.distanceTo(centre) / script.length;

    if (i < settlingFrames) return;
    const cameThrough = !cut && !eye.equals(eyes[i - 1]) && blocked(eyes[i - 1], eye);
    if (cameThrough || nearCorners.some((corner) => blocked(eye, corner.clone().unproject(camera)))) score.clipped++;
    if (speedChange(eyes, i) > joltSpeed + speedChange(feet, i)) score.jolts++;
    if (cut) score.cuts++;
  });
  return score;
}

function inFrame(point: THREE.Vector3, camera: THREE.Camera): boolean {
  const { x, y, z } = point.clone().project(camera);
  return Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) <= 1;
}

/** The length of the change in velocity at a path's point i, in m/s. */
function speedChange(path: readonly THREE.Vector3[], i: number): number {
  return (
    path[i]
      .clone()
      .addScaledVector(path[i - 1], -2)
      .add(path[i - 2])
      .length() / dt
  );
}
