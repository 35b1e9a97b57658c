import { expect, test } from 'vitest';
import { load } from '../src/index.ts';
import { backWall, film } from './scenes.ts';

test('a thousand controls, made and disposed of, leave the memory level', { timeout: 120_000 }, async () => {
  const camon = await load();
  const cycle = async (times: number) => {
    for (let i = 0; i < times; i++) {
      const { controls, play } = await film({ moving: backWall() });
      play(1);
      controls.dispose();
    }
    return camon.memorySize;
  };
  const settled = await cycle(300);
  // Go's heap grows 4 MiB at a time, and may take one such step late.
  expect((await cycle(1000)) - settled).toBeLessThanOrEqual(4 * 2 ** 20);
});
