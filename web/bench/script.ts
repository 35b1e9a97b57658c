import * as THREE from 'three';
import type { Level } from '../playground/src/level.ts';
import { down, type Solid, up } from '../playground/src/solid.ts';
import { Walker } from '../playground/src/walker.ts';

export const dt = 1 / 60;

/** One frame of play, which is the same for every camera. */
export interface Frame {
  readonly feet: THREE.Vector3;
  readonly facing: THREE.Quaternion;
  /** The mouse's move, and the turn to the right that it asks for, in radians. */
  readonly mouse: PointerEvent | undefined;
  readonly turn: number;
}

const legFrames = 120;
const longestLeg = 6; // m

/**
 * A player who makes for open floor in legs of 2 s, and pans the view smoothly towards where he is going.
 * Every third leg he backs up instead, into whatever is there.
 */
export function writeScript(level: Level, seconds: number, turnPerPixel: number): Frame[] {
  const walker = new Walker(new THREE.Object3D());
  const { position, quaternion } = walker.object;
  walker.place(level.start, level.startYaw);
  THREE.MathUtils.seededRandom(1);

  const frames: Frame[] = [];
  let viewYaw = level.startYaw;
  for (let leg = 0; frames.length < seconds / dt; leg++) {
    const backs = leg % 3 === 2;
    const yaw = backs ? viewYaw + Math.PI : openYaw(level.solid, position);
    const pan = backs ? 0 : THREE.MathUtils.euclideanModulo(viewYaw - yaw + Math.PI, 2 * Math.PI) - Math.PI;
    for (let i = 0; i < legFrames; i++) {
      const wish = heading(yaw).multiplyScalar(hasFloorAhead(level.solid, position, yaw) ? 0.7 : 0);
      walker.update(dt, wish, false, level.solid);
      const movementX = Math.round((2 * pan * Math.sin((Math.PI * i) / legFrames) ** 2) / legFrames / turnPerPixel);
      const turn = movementX * turnPerPixel;
      viewYaw -= turn;
      frames.push({ feet: position.clone(), facing: quaternion.clone(), mouse: mouseMove(movementX), turn });
    }
  }
  return frames;
}

export function mouseMove(movementX: number): PointerEvent | undefined {
  return movementX === 0 ? undefined : new PointerEvent('pointermove', { movementX, pointerType: 'mouse' });
}

function heading(yaw: number): THREE.Vector3 {
  return new THREE.Vector3(Math.sin(yaw), 0, Math.cos(yaw));
}

/** The most open of a few random ways. */
function openYaw(solid: Solid, feet: THREE.Vector3): number {
  const waist = feet.clone().addScaledVector(up, 0.6);
  const room = (yaw: number) =>
    hasFloorAhead(solid, feet, yaw) ? Math.min(solid.raycast(waist, heading(yaw), longestLeg), longestLeg) : 0;
  return Array.from({ length: 6 }, () => 2 * Math.PI * THREE.MathUtils.seededRandom()).reduce((a, b) =>
    room(b) > room(a) ? b : a,
  );
}

function hasFloorAhead(solid: Solid, feet: THREE.Vector3, yaw: number): boolean {
  const waist = feet.clone().add(up);
  const blocked = solid.raycast(waist, heading(yaw), 1) < Infinity;
  return blocked || solid.raycast(waist.add(heading(yaw)), down, 4) < Infinity;
}
