import type { Answerer, Runtime } from './runtime.ts';

/** A question about the level, without the subjects. It is overwritten by the next. */
export interface Query {
  readonly from: Float64Array;
  readonly to: Float64Array;
  radius: number;
  /** A surface must be in all of these Layers. */
  layers: number;
}

/** An answer to fill in. It arrives zeroed. */
export interface Hit {
  /** Travelled before the hit, or to the nearest point. */
  distance: number;
  readonly point: Float64Array;
  /** From the surface towards the asker. */
  readonly normal: Float64Array;
  readonly velocity: Float64Array;
  tag: number;
  /** Whether the query came from inside a solid. */
  behind: boolean;
}

/** A game's own physics as the level. Each query returns whether it hit. */
export interface Queries {
  /** A raycast. */
  cast(query: Query, hit: Hit): boolean;
  /** A sphere cast. */
  sweep(query: Query, hit: Hit): boolean;
  /** The surface nearest to `from`, within the radius. Without it, the library uses the other two. */
  nearest?(query: Query, hit: Hit): boolean;
}

const KINDS = ['cast', 'sweep', 'nearest'] as const;

export function answererFor(runtime: Runtime, queries: Queries): Answerer {
  const vector = () => new Float64Array(3);
  const query: Query = { from: vector(), to: vector(), radius: 0, layers: 0 };
  const hit: Hit = { distance: 0, point: vector(), normal: vector(), velocity: vector(), tag: 0, behind: false };
  return (asked, answer) => {
    let { heap } = runtime;
    for (let i = 0; i < 3; i++) {
      query.from[i] = heap[asked + 1 + i];
      query.to[i] = heap[asked + 4 + i];
      hit.point[i] = hit.normal[i] = hit.velocity[i] = 0;
    }
    query.radius = heap[asked + 7];
    query.layers = heap[asked + 8];
    hit.distance = hit.tag = 0;
    hit.behind = false;
    if (!queries[KINDS[heap[asked]]]?.(query, hit)) return false;
    heap = runtime.heap;
    heap[answer] = hit.distance;
    heap.set(hit.point, answer + 1);
    heap.set(hit.normal, answer + 4);
    heap.set(hit.velocity, answer + 7);
    heap[answer + 10] = hit.tag;
    heap[answer + 11] = Number(hit.behind);
    return true;
  };
}
