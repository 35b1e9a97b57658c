import {
  BatchedMesh, Bone, Group, InstancedMesh, Matrix4, OrthographicCamera, PerspectiveCamera, Skeleton, SkinnedMesh, SphereGeometry, Vector3,
  Float32BufferAttribute, Mesh, Uint16BufferAttribute, type Object3D,
} from 'three';
import { expect, test } from 'vitest';
import { CamOnControls } from '../src/three/index.ts';
import { backWall, block, FAULTY, film, floor, person, TICK } from './scenes.ts';

function instanced({ geometry, material, position }: Mesh): InstancedMesh {
  const mesh = new InstancedMesh(geometry, material, 2);
  mesh.setMatrixAt(0, new Matrix4().makeTranslation(500, 0, 0));
  mesh.setMatrixAt(1, new Matrix4().makeTranslation(position));
  return mesh;
}

/** The same mesh, put in its place by a bone alone. */
function skinned({ geometry, material, position }: Mesh): SkinnedMesh {
  const { count } = geometry.getAttribute('position');
  geometry.setAttribute('skinIndex', new Uint16BufferAttribute(4 * count, 4));
  geometry.setAttribute('skinWeight', new Float32BufferAttribute(Array.from({ length: 4 * count }, (_, i) => Number(i % 4 === 0)), 4));
  const bone = new Bone();
  const mesh = new SkinnedMesh(geometry, material).add(bone);
  mesh.bind(new Skeleton([bone]));
  bone.position.copy(position);
  return mesh;
}

const kinds: [string, (mesh: Mesh) => Object3D][] = [['plain', (mesh) => mesh], ['instanced', instanced], ['skinned', skinned]];

test.each(kinds)('a %s wall stops the eye, still or moving', async (_, make) => {
  for (const role of ['level', 'moving']) {
    const { camera, play } = await film({ [role]: make(backWall()) });
    play(30);
    expect(camera.position.z, role).toBeGreaterThan(-1.5);
  }
});

test('the eye goes back when a moving wall leaves, or the level is replaced', async () => {
  const wall = backWall();
  const moved = await film({ moving: wall });
  moved.play(240, () => (wall.position.z -= 0.1));
  expect(moved.camera.position.z).toBeLessThan(-2.5);

  const replaced = await film({ level: backWall() });
  await Promise.all([replaced.controls.setLevel(backWall()), replaced.controls.setLevel(floor())]);
  replaced.play(1);
  expect(replaced.camera.position.z).toBeLessThan(-2.5);
});

test('a subject in the level is not part of it', async () => {
  const hero = person();
  const inside = await film({ level: new Group().add(floor(), hero), subjects: { hero } });
  const outside = await film();
  inside.play(10);
  outside.play(10);
  expect(inside.camera.position).toEqual(outside.camera.position);
});

test('a BatchedMesh is refused, and not misread', async () => {
  await expect(film({ level: new BatchedMesh(1, 3) })).rejects.toThrow('BatchedMesh');
});

test('update says whether the picture changed', async () => {
  const { controls, hero, play } = await film();
  play(300);
  expect(controls.update(TICK)).toBe(false);
  hero.position.x += 0.05;
  expect(controls.update(TICK)).toBe(true);
});

test('a camera with a parent ends in the same place in the world', async () => {
  const child = new PerspectiveCamera(50, 16 / 9);
  const parent = new Group().add(child);
  parent.position.set(3, 4, 5);
  parent.rotation.set(0.3, 1, 0.2);
  const [alone, carried] = [await film(), await film({}, child)];
  alone.play(5);
  carried.play(5);
  child.matrixWorld.elements.forEach((x, i) => expect(x).toBeCloseTo(alone.camera.matrixWorld.elements[i]));
});

test.each(['isometric', 'player'])('%s shows the hero as large through either projection', async (profile) => {
  const heights = [];
  for (const camera of [new PerspectiveCamera(50, 2), new OrthographicCamera(-2, 2, 1, -1)]) {
    (await film({ profile }, camera)).play(5);
    heights.push(new Vector3(0, 1.8, 0).project(camera).y - new Vector3().project(camera).y);
  }
  expect(heights[0]).toBeGreaterThan(0.05);
  expect(Math.abs(heights[1] / heights[0] - 1)).toBeLessThan(0.1);
});

test('a faulty profile gives its line and keeps the camera, and a sound one applies', async () => {
  const { controls, camera, play } = await film();
  await expect(controls.setProfile(FAULTY)).rejects.toMatchObject({ name: 'ProfileError', line: 3 });
  await expect(controls.setProfile('playr')).rejects.toThrow('playr');
  play(1);
  expect(controls.shot).toBe('player');
  await controls.setProfile('<camon version="1"><chase name="mine" target="@hero" fov="33"/></camon>', { blend: 0 });
  play(1);
  expect(controls.shot).toBe('mine');
  expect(camera).toHaveProperty('fov', 33);
});

test('a cue brings a cut and a shot', async () => {
  const target = person(0, 2).rotateY(Math.PI);
  const { controls, play } = await film({ subjects: { hero: person(), target } });
  const events: string[] = [];
  controls.focus('hero');
  await controls.setProfile('dialogue', { blend: 0 });
  play(240);
  controls.addEventListener('cut', ({ type }) => events.push(type));
  controls.addEventListener('shot', ({ type }) => events.push(type));
  controls.focus('target');
  play(120);
  expect(events).toEqual(['shot', 'cut']);
  expect(() => controls.focus('nobody')).toThrow('nobody');
});

test('forward is where the view faces', async () => {
  const { controls, play } = await film();
  play(1);
  controls.input.lookRight = Math.PI / 2;
  play(1);
  expect(controls.steer(0, 1, new Vector3()).x).toBeCloseTo(-1);
});

test('a roof fades alone, though it shares its material, and comes back', async () => {
  const roof = block([8, 0.2, 8], [0, 3, 0]);
  const { material } = roof;
  const { controls, play } = await film({ level: [floor(), roof], profile: 'top-down', fade: true });
  play(90);
  expect(roof.material.opacity).toBeLessThan(0.5);
  expect(material.opacity).toBe(1);
  controls.dispose();
  expect(roof.material).toBe(material);
});

test('one instance fades alone, and comes back', async () => {
  const roofs = instanced(block([8, 0.2, 8], [0, 3, 0]));
  const matrices = roofs.instanceMatrix.array.slice();
  const { controls, play } = await film({ level: [floor(), roofs], profile: 'top-down', fade: true });
  play(90);
  expect(roofs.children).toMatchObject([{ visible: true, material: { transparent: true } }]);
  expect(roofs.instanceMatrix.array.slice(0, 16)).toEqual(matrices.slice(0, 16));
  controls.dispose();
  expect(roofs.children).toEqual([]);
  expect(roofs.instanceMatrix.array).toEqual(matrices);
});

test('other tasks run while a large level is built, and disposal calls it off', async () => {
  const level = new Mesh(new SphereGeometry(50, 200, 200));
  let turns = 0;
  const timer = setInterval(() => turns++);
  await film({ level });
  clearInterval(timer);
  expect(turns).toBeGreaterThan(1);

  const controls = new CamOnControls(new PerspectiveCamera(), null, { level, subjects: { hero: person() } });
  controls.dispose();
  await controls.ready;
  expect(controls.update(TICK)).toBe(false);
});
