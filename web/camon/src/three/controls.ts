import type { EventDispatcher, Vector3 } from 'three';
import type { Camera, ControlsEvents, ControlsOptions, Level, Subject, Subjects } from './options.ts';

export declare class CamOnControls extends EventDispatcher<ControlsEvents> {
  constructor(camera: Camera, element?: HTMLElement | null, options?: ControlsOptions);
  camera: Camera;
  /** Settles when the options have taken effect. Until then, update does nothing. */
  readonly ready: Promise<void>;
  /** Whether the user's input counts. */
  enabled: boolean;
  fade: boolean;
  pointerLock: boolean;
  /** The name of the shot on air. */
  readonly shot: string;
  /** Advances by dt seconds, and says whether the camera moved. */
  update(dt: number): boolean;
  /** Takes a name or XML; of XML, the entry that is named or else the first. Rejects with a ProfileError, and keeps the old camera. */
  setProfile(profile: string, options?: { entry?: string; blend?: number }): Promise<void>;
  setLevel(level: Level): Promise<void>;
  setMoving(moving: Level): Promise<void>;
  setSubjects(subjects: Subjects): void;
  setSubject(name: string, subject: Subject | null): void;
  /** Turns keys or a stick, each from -1 to 1, into the way that the hero should walk in the world. */
  steer(right: number, forward: number, target: Vector3): Vector3;
  /** Gives a subject the floor, as a cue for a director. Null takes it back. */
  focus(name: string | null): void;
  /** Pans a viewer or a strategy camera in the next update, each from -1 to 1. */
  pan(right: number, up: number): void;
  /** Starts afresh on the best shot. */
  reset(): void;
  connect(element: HTMLElement): void;
  disconnect(): void;
  dispose(): void;
}
