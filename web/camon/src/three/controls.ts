import { EventDispatcher, type Object3D, type Vector3 } from 'three';
import { CamOnError, Input, load, type Camera as Driver, type CamOn } from '../index.ts';
import { Fading } from './fading.ts';
import { objectOf, PieceFollower, SubjectFollower, type Follower } from './followers.ts';
import { Gamepads } from './gamepads.ts';
import { Latest } from './latest.ts';
import type { Camera, ControlsEvents, ControlsOptions, Level, ProfileOptions, Subject, Subjects } from './options.ts';
import { Pointers } from './pointers.ts';
import { Posing } from './posing.ts';
import { Profile } from './profile.ts';
import { buildLevel, Shapes } from './scenery.ts';
import { solidsOf, type Solid } from './solids.ts';
import { Stage } from './stage.ts';

const plainName = (name: string): string => name.replace(/^@/, '');

/** Drives a three.js camera. Call update once a frame, after the scene has moved. */
export class CamOnControls extends EventDispatcher<ControlsEvents> {
  /** Settles when the options have taken effect. Until then, update does nothing. */
  readonly ready: Promise<void>;
  /** What the next update will be asked. A game may add to it. */
  readonly input = new Input();
  /** Whether the mouse, the fingers and the gamepad count. */
  enabled = true;
  fade: boolean;
  pointerLock: boolean;
  gamepad: boolean;
  /** Factors on the devices' turn and zoom. */
  lookSpeed = 1;
  zoomSpeed = 1;

  private readonly loading: Promise<CamOn>;
  private readonly fading = new Fading();
  private readonly posing = new Posing();
  private readonly levelJobs = new Latest();
  private readonly movingJobs = new Latest();
  private readonly changeEvent = { type: 'change' } as const;
  private readonly cutEvent = { type: 'cut' } as const;
  private level: Level = [];
  private levelSolids: readonly Solid[] = [];
  private moving: Level = [];
  private pieces?: { followers: PieceFollower[]; shapes: Shapes };
  private subjects = new Map<string, SubjectFollower>();
  private profile?: Profile;
  private focused: string | null = null;
  private stage?: Stage;
  private running?: Driver;
  private shotNumber = -1;
  private shotName = '';
  private pointers?: Pointers;
  private gamepads?: Gamepads;
  private disposed = false;

  constructor(
    public camera: Camera,
    element?: HTMLElement | null,
    { level = [], moving = [], subjects = {}, profile = 'player', fade = false, pointerLock = false, gamepad = true, wasm }: ControlsOptions = {},
  ) {
    super();
    this.fade = fade;
    this.pointerLock = pointerLock;
    this.gamepad = gamepad;
    this.loading = load(wasm);
    this.setSubjects(subjects);
    this.ready = Promise.all([this.setProfile(profile), this.setMoving(moving), this.setLevel(level)]).then(() => undefined);
    if (element) this.connect(element);
  }

  /** The name of the shot on air. */
  get shot(): string {
    return this.shotName;
  }

  /** The core's camera, for stacks, sequences, status, saving and restoring. A new level brings a new one. */
  get driver(): Driver | undefined {
    return this.running;
  }

  /** Advances by dt seconds, and says whether the picture changed. */
  update(dt: number): boolean {
    const { running, stage, input, camera, fading } = this;
    try {
      if (!running || !stage) return false;
      fading.restore();
      stage.follow(dt);
      this.gamepads?.poll(this);
      const aspect = 'aspect' in camera ? camera.aspect : (camera.right - camera.left) / (camera.top - camera.bottom);
      input.aspect = aspect > 0 && aspect < Infinity ? aspect : 0; // a hidden canvas has none
      running.update(dt, input);
    } finally {
      input.clearMovements();
    }
    const { pose } = running;
    const moved = this.posing.apply(camera, pose);
    if (this.fade) stage.fade(running.status(), fading);
    const changed = fading.show() || moved;
    if (pose.shotNumber !== this.shotNumber) {
      this.shotNumber = pose.shotNumber;
      this.shotName = running.shot();
      this.dispatchEvent({ type: 'shot', shot: this.shotName });
    }
    if (pose.cut) this.dispatchEvent(this.cutEvent);
    if (changed) this.dispatchEvent(this.changeEvent);
    return changed;
  }

  /** Takes a shipped camera's name, or XML. On a fault it rejects with a ProfileError, and keeps the camera as it is. */
  async setProfile(profile: string, { entry, blend }: ProfileOptions = {}): Promise<void> {
    const camon = await this.loading;
    if (this.disposed) return;
    const next = new Profile(camon, profile, entry);
    try {
      if (next.entry === this.profile?.entry && blend === undefined) this.running?.retune(next.library, next.entry);
      else this.running?.switchTo(next.library, next.entry, blend === 0 ? 'cut' : 'move', blend);
    } catch (error) {
      next.dispose();
      throw error;
    }
    this.profile?.dispose();
    this.profile = next;
    this.start();
  }

  /** Replaces the scenery that stands still. The old stays in use while the new is built, and then the camera starts afresh. */
  setLevel(level: Level): Promise<void> {
    this.level = level;
    this.levelSolids = this.stillSolids();
    return this.levelJobs.run(async (slices) => {
      const camon = await this.loading;
      await slices.pause();
      if (this.disposed) return;
      const solids = (this.levelSolids = this.stillSolids());
      const mesh = await buildLevel(camon, solids, slices);
      try {
        await slices.pause();
        this.strike();
        this.stage = new Stage(camon.world(mesh), solids);
      } finally {
        mesh.dispose();
      }
      this.recast();
      this.start();
    });
  }

  /** Replaces the scenery that moves. */
  setMoving(moving: Level): Promise<void> {
    this.moving = moving;
    const rebuilding = this.rebuildIfStale();
    const building = this.movingJobs.run(async (slices) => {
      const shapes = new Shapes(await this.loading, slices);
      const followers: PieceFollower[] = [];
      try {
        this.fading.restore();
        for (const solid of solidsOf(moving)) followers.push(new PieceFollower(solid, await shapes.of(solid.mesh)));
        await slices.pause();
        if (this.disposed) return shapes.dispose();
      } catch (error) {
        shapes.dispose();
        throw error;
      }
      this.pieces?.shapes.dispose();
      this.pieces = { followers, shapes };
      this.recast();
    });
    return Promise.all([rebuilding, building]).then(() => undefined);
  }

  /** Replaces all the subjects. Each that is new is measured as it stands now. */
  setSubjects(subjects: Subjects): void {
    this.fading.restore();
    const followers = new Map<string, SubjectFollower>();
    for (const [name, subject] of Object.entries(subjects)) {
      if (!subject || !objectOf(subject)?.isObject3D) throw new CamOnError(`the subject "${name}" is not an Object3D`);
      const known = this.subjects.get(plainName(name));
      followers.set(plainName(name), known?.subject === subject ? known : new SubjectFollower(subject));
    }
    this.subjects = followers;
    this.recast();
    void this.rebuildIfStale();
  }

  /** Adds or replaces one subject, or with null removes it. */
  setSubject(name: string, subject: Subject | null): void {
    const subjects = new Map([...this.subjects].map(([key, follower]) => [key, follower.subject]));
    if (subject === null) subjects.delete(plainName(name));
    else subjects.set(plainName(name), subject);
    this.setSubjects(Object.fromEntries(subjects));
  }

  /** Turns keys or a stick, each from -1 to 1, into the way that the hero should walk in the world. */
  steer(right: number, forward: number, target: Vector3): Vector3 {
    return this.running ? target.fromArray(this.running.steer(right, forward)) : target.set(0, 0, 0);
  }

  /** Gives a subject the floor, as a cue for a director. Null takes it back. */
  focus(name: string | null): void {
    if (name !== null && !this.subjects.has(plainName(name))) throw new CamOnError(`there is no subject "${name}"`);
    this.focused = name && plainName(name);
    this.cue();
  }

  /** Pans a viewer or a strategy camera in the next update, each from -1 to 1. */
  pan(right: number, up: number): void {
    this.input.panRight = right;
    this.input.panUp = up;
  }

  /** Starts afresh on the best shot. */
  reset(): void {
    this.running?.reset();
  }

  /** Listens to an element, in place of the last. */
  connect(element: HTMLElement): void {
    this.disconnect();
    this.pointers = new Pointers(element, this.input, this, (held) => this.dispatchEvent({ type: held ? 'start' : 'end' }));
    const view = element.ownerDocument.defaultView;
    if (view) this.gamepads = new Gamepads(view, this.input);
  }

  /** Stops listening. The camera goes on following. */
  disconnect(): void {
    this.pointers?.disconnect();
    this.gamepads?.disconnect();
    this.pointers = this.gamepads = undefined;
  }

  /** Disconnects, gives faded meshes their materials back, and frees all memory. */
  dispose(): void {
    this.disposed = true;
    this.disconnect();
    this.levelJobs.stop();
    this.movingJobs.stop();
    this.strike();
    this.pieces?.shapes.dispose();
    this.profile?.dispose();
  }

  private freeObjects(): Object3D[] {
    return [this.moving, [...this.subjects.values()].map(({ object }) => object)].flat();
  }

  /** The level's solids, less any subjects and moving scenery among them. */
  private stillSolids(): Solid[] {
    this.fading.restore();
    return solidsOf(this.level, new Set(this.freeObjects()));
  }

  /** Something that was built into the level must not stay there once it is a subject, or moves. */
  private async rebuildIfStale(): Promise<void> {
    const free = new Set(solidsOf(this.freeObjects()).map(({ mesh }) => mesh));
    if (this.levelSolids.some(({ mesh }) => free.has(mesh))) await this.setLevel(this.level);
  }

  private recast(): void {
    this.fading.clear();
    const pieces = this.pieces?.followers.map((follower, i): [string, Follower] => [`moving piece ${i}`, follower]) ?? [];
    this.stage?.setCast(new Map([...pieces, ...this.subjects]));
  }

  private start(): void {
    if (this.running || !this.stage || !this.profile) return;
    const { world } = this.stage;
    this.running = world.camera(this.profile.library, this.profile.entry);
    this.running.cast(world.actor('hero'), world.actor('target'));
    this.shotNumber = -1;
    this.cue();
  }

  private cue(): void {
    if (this.stage) this.running?.focus(this.focused === null ? null : this.stage.world.actor(this.focused));
  }

  private strike(): void {
    this.fading.clear();
    this.running?.dispose();
    this.stage?.world.dispose();
    this.running = this.stage = undefined;
  }
}
