import { BoxGeometry, Group, Mesh, MeshBasicMaterial, PerspectiveCamera } from 'three';
import { CamOnControls, type Camera, type ControlsOptions } from '../src/three/index.ts';

export const TICK = 1 / 60;

/** Its third line is at fault. */
export const FAULTY = '<camon version="1">\n<profile name="mine">\n<subjekt name="@hero"/>\n</profile></camon>';

export function block(size: [number, number, number], place: [number, number, number]): Mesh<BoxGeometry, MeshBasicMaterial> {
  const mesh = new Mesh(new BoxGeometry(...size), new MeshBasicMaterial());
  mesh.position.set(...place);
  return mesh;
}

export const person = (x = 0, z = 0) => block([0.6, 1.8, 0.4], [x, 0.9, z]);
export const floor = () => block([200, 1, 200], [0, -0.5, 0]);

/** A wall whose face is 1.5 m behind a hero at the origin. */
export const backWall = () => block([60, 30, 1], [0, 15, -2]);

/** A hero on a floor, filmed by controls that are ready. */
export async function film(options: ControlsOptions = {}, camera: Camera = new PerspectiveCamera(50, 16 / 9)) {
  const hero = person();
  const controls = new CamOnControls(camera, null, { level: new Group().add(floor()), subjects: { hero }, ...options });
  await controls.ready;
  const play = (frames: number, each?: (frame: number) => void) => {
    for (let frame = 0; frame < frames; frame++) {
      each?.(frame);
      controls.update(TICK);
    }
  };
  return { controls, camera, hero, play };
}
