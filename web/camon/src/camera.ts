import { putBox, type Actor, type Box } from './actor.ts';
import { INPUT_LENGTH, Pose, POSE_LENGTH, putInput, putPose, takePose } from './blocks.ts';
import type { Input } from './input.ts';
import type { Library } from './library.ts';
import { Resource, SCRATCH_LENGTH, type Runtime } from './runtime.ts';
import type { Users } from './users.ts';

const STATUS_LENGTH = 6;
const OCCLUDER_LENGTH = 3;
const MOST_OCCLUDERS = Math.floor((SCRATCH_LENGTH - STATUS_LENGTH) / OCCLUDER_LENGTH);
const TRANSITIONS = { move: 0, cut: 1, 'as-written': 2 };

/** Something in the way of a subject: a part of the level by its tag, or an actor by its handle. The other is 0. */
export class Occluder {
  tag = 0;
  actor = 0;
  /** How far to fade it. It eases to 1, and back to 0. */
  weight = 0;
}

/** Explains a pose. */
export class Status {
  /** How far to fade the hero because the eye is near, from 0 to 1. */
  fade = 0;
  /** The share of the hero that is hidden. */
  hidden = 0;
  /** Whether a subject is not in the world. */
  missing = false;
  /** The point that the line of view rests on. */
  readonly crosshair = new Float64Array(3);
  /** Only the first occluderCount of these count. */
  readonly occluders: Occluder[] = [];
  occluderCount = 0;
}

/** A camera in a world. Its update, status and steer make no garbage: each overwrites what it last returned. */
export class Camera extends Resource {
  readonly pose = new Pose();
  private readonly explained = new Status();
  private readonly direction = new Float64Array(3);

  constructor(
    runtime: Runtime,
    handle: number,
    private readonly worldUsers: Users,
  ) {
    super(runtime, handle);
    worldUsers.add(this);
  }

  /** Advances by dt seconds. Call it once a frame, after the world has moved. */
  update(dt: number, input?: Input): Pose {
    const { runtime } = this;
    const { address } = runtime;
    if (input) putInput(runtime, input);
    runtime.check(runtime.call.camon_update(this.handle, dt, address, input ? INPUT_LENGTH : 0, address + 8 * INPUT_LENGTH, POSE_LENGTH));
    takePose(runtime, INPUT_LENGTH, this.pose);
    return this.pose;
  }

  status(): Status {
    const { runtime, explained: status } = this;
    const { address, scratch } = runtime;
    const count = runtime.check(
      runtime.call.camon_status(this.handle, address, STATUS_LENGTH, address + 8 * STATUS_LENGTH, MOST_OCCLUDERS * OCCLUDER_LENGTH),
    );
    const { heap } = runtime;
    status.fade = heap[scratch];
    status.hidden = heap[scratch + 1];
    status.missing = heap[scratch + 2] !== 0;
    runtime.take(3, status.crosshair);
    status.occluderCount = Math.min(count, MOST_OCCLUDERS);
    for (let i = 0; i < status.occluderCount; i++) {
      const occluder = (status.occluders[i] ??= new Occluder());
      const at = scratch + STATUS_LENGTH + OCCLUDER_LENGTH * i;
      occluder.tag = heap[at] | 0;
      occluder.actor = heap[at + 1] | 0;
      occluder.weight = heap[at + 2];
    }
    return status;
  }

  /** Turns a stick, each axis from -1 to 1, into a level direction as the player sees it. A hero keeps his course over a cut. */
  steer(right: number, forward: number): Float64Array {
    const { runtime } = this;
    runtime.check(runtime.call.camon_steer(this.handle, right, forward, runtime.address, 3));
    runtime.take(0, this.direction);
    return this.direction;
  }

  /** The name of the shot on air. */
  shot(): string {
    return this.runtime.text((...span) => this.runtime.call.camon_shot(this.handle, ...span));
  }

  /** The name of a subject that the latest update did not find, or the empty string. */
  missing(): string {
    return this.runtime.text((...span) => this.runtime.call.camon_missing(this.handle, ...span));
  }

  /** Says whom `@hero` and `@target` mean to this camera. */
  cast(hero: Actor | null, target: Actor | null = null): void {
    this.runtime.check(this.runtime.call.camon_cast(this.handle, hero?.handle ?? 0, target?.handle ?? 0));
  }

  /** A director's cue: gives the floor to an actor, or to nobody. */
  focus(actor: Actor | null): void {
    this.runtime.check(this.runtime.call.camon_focus(this.handle, actor?.handle ?? 0));
  }

  /** Goes over to another entry. A move takes some seconds, or with 0 as long as it needs. */
  switchTo(library: Library, entry: string, transition: keyof typeof TRANSITIONS = 'move', seconds = 0): void {
    const how = TRANSITIONS[transition] ?? -1;
    this.runtime.send([entry], (...span) => this.runtime.call.camon_switch(this.handle, library.handle, ...span, how, seconds));
  }

  /** Takes on an entry's settings with no jump, as after its XML was edited. */
  retune(library: Library, entry: string): void {
    this.runtime.send([entry], (...span) => this.runtime.call.camon_retune(this.handle, library.handle, ...span));
  }

  /** Sets or clears one of the game's states in a stack. */
  setState(state: string, on: boolean): void {
    this.runtime.send([state], (...span) => this.runtime.call.camon_stack_state(this.handle, ...span, Number(on)));
  }

  /** Gives one of a stack's cameras another priority. */
  setPriority(entry: string, priority: number): void {
    this.runtime.send([entry], (...span) => this.runtime.call.camon_stack_priority(this.handle, ...span, priority));
  }

  /** Plays a sequence from some seconds after its start. */
  seek(seconds: number): void {
    this.runtime.check(this.runtime.call.camon_seek(this.handle, seconds));
  }

  /** Cuts a viewer to the view that a box fills, or a strategy camera to its centre. */
  fit(box: Box): void {
    const { runtime } = this;
    runtime.check(runtime.call.camon_fit(this.handle, runtime.address, putBox(runtime, box)));
  }

  /** Starts at rest from a pose. */
  place(pose: Pose): void {
    const { runtime } = this;
    putPose(runtime, pose);
    runtime.check(runtime.call.camon_place(this.handle, runtime.address, POSE_LENGTH));
  }

  /** Forgets the past: the next pose is the best shot, at once. */
  reset(): void {
    this.runtime.check(this.runtime.call.camon_reset(this.handle));
  }

  /** Tells the camera that the whole world has been moved. */
  shift(offset: ArrayLike<number>): void {
    const { runtime } = this;
    runtime.put(0, offset, 3, 'the offset');
    runtime.check(runtime.call.camon_shift(this.handle, runtime.address, 3));
  }

  /** All that the camera remembers, for rollback and saved games. */
  save(): Uint8Array {
    return this.runtime.bytes((...span) => this.runtime.call.camon_save(this.handle, ...span));
  }

  /** Takes a state that was saved under the same entry. On an error nothing changes. */
  restore(state: Uint8Array): void {
    this.runtime.send([state], (...span) => this.runtime.call.camon_restore(this.handle, ...span));
  }

  override dispose(): void {
    super.dispose();
    this.worldUsers.delete(this);
  }
}
