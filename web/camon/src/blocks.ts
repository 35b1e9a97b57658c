import type { Input } from './input.ts';
import type { Runtime } from './runtime.ts';

const DEGREE = Math.PI / 180;

export const INPUT_LENGTH = 26;
export const POSE_LENGTH = 19;

/** A camera at one moment. It looks along its own -Z. */
export class Pose {
  readonly eye = new Float64Array(3);
  /** A quaternion: x, y, z, w. */
  readonly rotation = Float64Array.of(0, 0, 0, 1);
  /** A point on the line of view. */
  readonly look = new Float64Array(3);
  /** The vertical field of view, in degrees as in three.js. */
  fov = 0;
  /** Over 0 the lens is orthographic, and its view is this high. */
  height = 0;
  /** The distance to the near plane, which is kept out of walls. */
  near = 0;
  /** Of the picture, right and up, as shares of its width and height. */
  readonly shift = new Float64Array(2);
  /** Set on the first pose after a jump. */
  cut = false;
  /** Set if the user turned the view. */
  steered = false;
  /** Counts the shots: when it changes, ask the camera for the shot's name. */
  shotNumber = 0;
  /** Seconds since the shot opened, in a director, a sequence or a stack. */
  shotAge = 0;
}

/** Writes an input to the start of the scratch block, as camon.h lays it out. */
export function putInput({ heap, scratch: at }: Runtime, input: Input): void {
  heap[at] = input.aspect;
  heap[at + 1] = input.lookRight / DEGREE;
  heap[at + 2] = input.lookUp / DEGREE;
  heap[at + 3] = input.wheel;
  heap[at + 4] = input.turnRight / DEGREE;
  heap[at + 5] = input.turnUp / DEGREE;
  heap[at + 6] = input.orbitRight / DEGREE;
  heap[at + 7] = input.orbitUp / DEGREE;
  heap[at + 8] = input.dolly;
  heap[at + 9] = input.held ? 1 : 0;
  heap[at + 10] = input.swapShoulder ? 1 : 0;
  heap[at + 11] = input.pointerX;
  heap[at + 12] = input.pointerY;
  heap[at + 13] = input.dragRight;
  heap[at + 14] = input.dragUp;
  heap[at + 15] = input.panRight;
  heap[at + 16] = input.panUp;
  heap[at + 17] = input.fit ? 1 : 0;
  heap[at + 18] = input.moveRight;
  heap[at + 19] = input.moveUp;
  heap[at + 20] = input.moveForward;
  heap[at + 21] = input.roll / DEGREE;
  heap[at + 22] = input.zoom / DEGREE;
  heap[at + 23] = input.upX;
  heap[at + 24] = input.upY;
  heap[at + 25] = input.upZ;
}

/** Reads a pose from a place in the scratch block. */
export function takePose(runtime: Runtime, offset: number, pose: Pose): void {
  const { heap } = runtime;
  const at = runtime.scratch + offset;
  runtime.take(offset, pose.eye);
  runtime.take(offset + 3, pose.rotation);
  runtime.take(offset + 7, pose.look);
  pose.fov = heap[at + 10];
  pose.height = heap[at + 11];
  pose.near = heap[at + 12];
  runtime.take(offset + 13, pose.shift);
  pose.cut = heap[at + 15] !== 0;
  pose.steered = heap[at + 16] !== 0;
  pose.shotNumber = heap[at + 17] | 0;
  pose.shotAge = heap[at + 18];
}

/** Writes a pose's place and lens to the start of the scratch block. */
export function putPose(runtime: Runtime, pose: Pose): void {
  runtime.put(0, [...pose.eye, ...pose.rotation, ...pose.look, pose.fov, pose.height, pose.near, ...pose.shift, 0, 0, 0, 0], POSE_LENGTH, 'the pose');
}
