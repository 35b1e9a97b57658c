import type { Box3, Object3D, OrthographicCamera, PerspectiveCamera } from 'three';

export type Camera = PerspectiveCamera | OrthographicCamera;

/** Scenery: every visible mesh under these objects. */
export type Level = Object3D | readonly Object3D[];

/** Somebody to film, who faces their own +Z. The box is in the object's own space; without one its meshes are measured. */
export type Subject = Object3D | { readonly object: Object3D; readonly box: Box3 };

/** Subjects by name. `hero` and `target` are what a profile calls `@hero` and `@target`. */
export type Subjects = Readonly<Record<string, Subject>>;

export interface ControlsOptions {
  /** Scenery that stands still. */
  level?: Level;
  /** Scenery that moves, such as doors and lifts. Each mesh is followed in every update. */
  moving?: Level;
  subjects?: Subjects;
  /** The name of a shipped camera, or XML. The default is `player`. */
  profile?: string;
  /** Whether to fade what hides a subject, and a hero who is too near the eye. The default is false. */
  fade?: boolean;
  /** Whether a click of the mouse locks the pointer. The default is false. */
  pointerLock?: boolean;
  /** Whether to read the first gamepad's right stick and triggers. The default is true. */
  gamepad?: boolean;
  /** Where `camon.wasm` is, if not beside the package's scripts. */
  wasm?: string | URL;
}

export interface ProfileOptions {
  /** Which entry of the XML to play. The default is the first. */
  entry?: string;
  /** The seconds that the change takes; 0 is a cut. By default it takes as long as it needs. */
  blend?: number;
}

/** What the devices ask of the controls. */
export interface DeviceSettings {
  readonly enabled: boolean;
  readonly pointerLock: boolean;
  readonly gamepad: boolean;
  readonly lookSpeed: number;
  readonly zoomSpeed: number;
}

export interface ControlsEvents {
  /** The picture has changed. */
  change: object;
  /** The camera has jumped: do not blur or blend with the frame before. */
  cut: object;
  /** Another shot is on air. */
  shot: { shot: string };
  /** The user has taken hold of the view, or let go. */
  start: object;
  end: object;
}
