import { expect, test } from 'vitest';
import { CamOnError, Input, load, ProfileError, type Hit, type Query } from '../src/index.ts';
import { FAULTY, TICK } from './scenes.ts';

const camon = await load();
const library = camon.library();
const HERO = { center: [0, 0.9, 0], half: [0.3, 0.9, 0.2] };
const WALL = { vertices: [-90, -90, -1.5, 90, -90, -1.5, 0, 90, -1.5] };

function cameraIn(world = camon.world(), entry = 'player') {
  world.actor('@hero').putBox(HERO);
  return world.camera(library, entry);
}

test('a wall of triangles keeps the eye before it', async () => {
  expect(cameraIn().update(TICK).eye[2]).toBeLessThan(-2);
  for (const mesh of [camon.mesh(WALL), await camon.meshInSlices(WALL)]) {
    expect(cameraIn(camon.world(mesh)).update(TICK).eye[2]).toBeGreaterThan(-1.5);
  }
});

test("a wall of the host's queries does too, even once the world is disposed of", () => {
  const sweep = ({ from, to, radius }: Query, hit: Hit) => {
    const share = (from[2] - radius + 1.5) / (from[2] - to[2]);
    if (!(to[2] < from[2] && share >= 0 && share <= 1)) return false;
    hit.distance = share * Math.hypot(...to.map((x, i) => x - from[i]));
    hit.point.set([from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1]), -1.5]);
    hit.normal[2] = 1;
    return true;
  };
  const world = camon.worldFromQueries({ cast: sweep, sweep });
  const camera = cameraIn(world);
  world.dispose();
  expect(camera.update(TICK).eye[2]).toBeGreaterThan(-1.5);
});

test('what a query throws comes out of the update, and the library goes on', () => {
  const fail = () => {
    throw new RangeError('no physics');
  };
  expect(() => cameraIn(camon.worldFromQueries({ cast: fail, sweep: fail })).update(TICK)).toThrow(RangeError);
  expect(cameraIn().update(TICK).near).toBeGreaterThan(0);
});

test('a look is in radians', () => {
  const camera = cameraIn();
  camera.update(TICK);
  const { eye, look } = camera.update(TICK, Object.assign(new Input(), { lookRight: 0.5 }));
  expect(Math.atan2(look[0] - eye[0], look[2] - eye[2])).toBeCloseTo(-0.5);
});

test('every shipped camera gives a pose', () => {
  expect(library.names()).toContain('auto');
  for (const entry of library.names()) expect([...cameraIn(camon.world(), entry).update(TICK).eye].every(Number.isFinite), entry).toBe(true);
});

test('a restored camera repeats itself', () => {
  const camera = cameraIn();
  const input = Object.assign(new Input(), { turnRight: 1 });
  camera.update(TICK, input);
  const state = camera.save();
  const next = [...camera.update(TICK, input).eye];
  camera.restore(state);
  expect([...camera.update(TICK, input).eye]).toEqual(next);
});

test('bad input gets an error', () => {
  expect(() => library.add(FAULTY)).toThrow(expect.objectContaining({ name: 'ProfileError', line: 3 }));
  expect(() => cameraIn(camon.world(), 'playr')).toThrow(ProfileError);
  expect(() => camon.mesh({ ...WALL, indices: [0, 1, 3] })).toThrow(CamOnError);
  expect(() => camon.world().actor('a').putBox({ ...HERO, center: [0, 0] })).toThrow('the center has 2 numbers');
  expect(() => camon.world().actor('a').putBox({ ...HERO, center: [0, 0, NaN] })).toThrow(CamOnError);
  const camera = cameraIn();
  expect(() => camera.restore(new Uint8Array(9))).toThrow(CamOnError);
  camera.dispose();
  camera.dispose();
  expect(() => camera.update(TICK)).toThrow(CamOnError);
});

test('a failed load names the file', async () => {
  await expect(load(new URL('absent.wasm', import.meta.url))).rejects.toThrow('absent.wasm');
});
