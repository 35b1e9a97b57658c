import type { Actor, Status, World } from '../index.ts';
import type { Fading } from './fading.ts';
import type { Follower } from './followers.ts';
import type { Solid } from './solids.ts';

const FADED_OPACITY = 0.25;

/** A world, with the parts of the scene that its tags and actors stand for. */
export class Stage {
  private cast: { actor: Actor; follower: Follower }[] = [];
  private followers = new Map<number, Follower>();
  private hero?: Follower;

  constructor(
    readonly world: World,
    readonly solids: readonly Solid[],
  ) {}

  /** Replaces all who are on it. */
  setCast(cast: ReadonlyMap<string, Follower>): void {
    for (const { actor } of this.cast) if (!cast.has(actor.name)) actor.remove();
    this.cast = [...cast].map(([name, follower]) => ({ actor: this.world.actor(name), follower }));
    this.followers = new Map(this.cast.map(({ actor, follower }) => [actor.handle, follower]));
    this.hero = cast.get('hero');
  }

  follow(dt: number): void {
    const { cast } = this;
    for (let i = 0; i < cast.length; i++) cast[i].follower.follow(cast[i].actor, dt);
  }

  /** Fades what is in the way, and a hero who is too near. */
  fade(status: Status, fading: Fading): void {
    for (let i = 0; i < status.occluderCount; i++) {
      const { tag, actor, weight } = status.occluders[i];
      const opacity = 1 - (1 - FADED_OPACITY) * weight;
      const solids = this.followers.get(actor)?.solids;
      if (solids) for (let j = 0; j < solids.length; j++) fading.ghostOf(solids[j]).opacity = opacity;
      else if (tag > 0 && tag <= this.solids.length) fading.ghostOf(this.solids[tag - 1]).opacity = opacity;
    }
    if (this.hero && status.fade > 0) {
      const { solids } = this.hero;
      for (let j = 0; j < solids.length; j++) fading.ghostOf(solids[j]).opacity = 1 - status.fade;
    }
  }
}
