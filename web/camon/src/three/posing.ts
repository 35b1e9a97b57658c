import { Matrix4, Quaternion, Vector3 } from 'three';
import type { Pose } from '../index.ts';
import type { Camera } from './options.ts';

const HALF_DEGREE = Math.PI / 360;

const inverse = new Matrix4();
const parentPosition = new Vector3();
const parentRotation = new Quaternion();
const parentScale = new Vector3();
const position = new Vector3();
const rotation = new Quaternion();

/** Puts poses on a three.js camera. A lens of the other projection is matched in size at the point that it looks at. */
export class Posing {
  /** The eye and the rotation that were last seen, in the world. */
  private readonly last = new Float64Array(7).fill(NaN);
  private shifted = false;

  /** Says whether the picture changed. */
  apply(camera: Camera, pose: Pose): boolean {
    this.place(camera, pose);
    const refocused = this.focus(camera, pose);
    if (refocused) camera.updateProjectionMatrix();
    return this.remember(pose) || refocused;
  }

  private remember({ eye, rotation }: Pose): boolean {
    const { last } = this;
    let moved = false;
    for (let i = 0; i < last.length; i++) {
      const value = i < 3 ? eye[i] : rotation[i - 3];
      moved ||= !(Math.abs(value - last[i]) < 1e-9);
      last[i] = value;
    }
    return moved;
  }

  private place(camera: Camera, pose: Pose): void {
    const { parent } = camera;
    position.fromArray(pose.eye);
    rotation.fromArray(pose.rotation);
    if (parent) {
      parent.updateWorldMatrix(true, false);
      parent.matrixWorld.decompose(parentPosition, parentRotation, parentScale);
      position.applyMatrix4(inverse.copy(parent.matrixWorld).invert());
      rotation.premultiply(parentRotation.invert());
    }
    camera.position.copy(position);
    camera.quaternion.copy(rotation);
    camera.updateWorldMatrix(false, false);
  }

  private focus(camera: Camera, pose: Pose): boolean {
    const { eye, look, shift } = pose;
    const depth = Math.sqrt((look[0] - eye[0]) ** 2 + (look[1] - eye[1]) ** 2 + (look[2] - eye[2]) ** 2);
    let changed = camera.near !== pose.near;
    if (changed) camera.near = pose.near;
    if ('isOrthographicCamera' in camera) {
      const height = pose.height > 0 ? pose.height : 2 * depth * Math.tan(pose.fov * HALF_DEGREE);
      const width = (height * (camera.right - camera.left)) / (camera.top - camera.bottom);
      const top = (shift[1] + 0.5) * height;
      const right = (shift[0] + 0.5) * width;
      if (!(width > 0) || Math.abs(camera.top - top) + Math.abs(camera.right - right) + Math.abs(camera.bottom - top + height) < 1e-9) return changed;
      camera.top = top;
      camera.bottom = top - height;
      camera.right = right;
      camera.left = right - width;
      return true;
    }
    const fov = pose.height > 0 ? Math.atan2(pose.height / 2, depth) / HALF_DEGREE : pose.fov;
    if (camera.fov !== fov) {
      camera.fov = fov;
      changed = true;
    }
    const shifted = shift[0] !== 0 || shift[1] !== 0;
    const { aspect, view } = camera;
    if (shifted && !(view?.enabled && view.fullWidth === aspect && view.offsetX === shift[0] * aspect && view.offsetY === -shift[1])) {
      camera.setViewOffset(aspect, 1, shift[0] * aspect, -shift[1], aspect, 1);
      changed = true;
    } else if (this.shifted && !shifted) {
      camera.clearViewOffset();
      changed = true;
    }
    this.shifted = shifted;
    return changed;
  }
}
