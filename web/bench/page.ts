// The benchmark's half in the browser. It draws nothing.
import * as THREE from 'three';
import { Level } from '../playground/src/level.ts';
import { fetchModel } from '../playground/src/models.ts';
import { judge, type Score } from './judge.ts';
import { cameraControls, camon, type Rig } from './rigs.ts';
import { type Frame, mouseMove, writeScript } from './script.ts';
import { timeStart } from './start.ts';

const rigs = { 'camon/three': camon, 'camera-controls': cameraControls };
export type RigName = keyof typeof rigs;

const batchFrames = 60; // the browser's clock is too coarse for one

class Bench {
  #level!: Level;
  #script: Frame[] = [];
  #rig: Rig | undefined;

  readonly timeStart = timeStart;

  async load(url: string, seconds: number): Promise<void> {
    this.#level = new Level((await fetchModel(url)).scene);
    this.#script = writeScript(this.#level, seconds, await turnPerPixel());
  }

  /** Makes a new camera for the next take. */
  async mount(name: RigName): Promise<void> {
    this.#rig?.dispose();
    this.#rig = await rigs[name](this.#level);
  }

  judge(): Score {
    return judge(this.#rig!, this.#script, this.#level.solid);
  }

  /** Plays the script, and returns the mean time of a frame in each batch, in µs. */
  time(): number[] {
    return Array.from({ length: this.#script.length / batchFrames }, (_, batch) => {
      const start = performance.now();
      this.play(batch * batchFrames, (batch + 1) * batchFrames);
      return (1000 * (performance.now() - start)) / batchFrames;
    });
  }

  play(from: number, to: number): void {
    for (let i = from; i < to; i++) this.#rig!.play(this.#script[i]);
  }
}

/** A floor and nothing else. */
function openGround(): Level {
  return new Level(new THREE.Mesh(new THREE.BoxGeometry(40, 0.1, 40)));
}

function standing(level: Level, pixels: number): Frame {
  return { feet: level.start, facing: new THREE.Quaternion(), mouse: mouseMove(pixels), turn: 0 };
}

/** Measures the radians by which a pixel of the mouse turns CamOn, so that the other camera can be turned alike. */
async function turnPerPixel(): Promise<number> {
  const pixels = 100;
  const level = openGround();
  const rig = await camon(level);
  const bearingAfter = (frame: Frame) => {
    rig.play(frame);
    return rig.camera.getWorldDirection(new THREE.Vector3()).setY(0);
  };
  for (let i = 0; i < batchFrames; i++) rig.play(standing(level, 0));
  const turn = bearingAfter(standing(level, 0)).angleTo(bearingAfter(standing(level, pixels)));
  rig.dispose();
  if (turn === 0) throw new Error('The mouse does not turn the camera');
  return turn / pixels;
}

declare global {
  var bench: Bench;
}
globalThis.bench = new Bench();
