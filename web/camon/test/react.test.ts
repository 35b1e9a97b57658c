import { advance, createRoot, extend } from '@react-three/fiber';
import { act, createElement, createRef, StrictMode } from 'react';
import { Group, PerspectiveCamera, type Object3D } from 'three';
import { expect, test, vi } from 'vitest';
import { CamOn, type CamOnProps } from '../src/react/index.ts';
import type { CamOnControls } from '../src/three/index.ts';
import { backWall, FAULTY, person, TICK } from './scenes.ts';

Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true });
extend({ Group });

test('the component mounts, follows its props and cleans up', async () => {
  const canvas = Object.assign(new EventTarget(), { style: { touchAction: 'auto' }, ownerDocument: {} }) as unknown as HTMLCanvasElement;
  const gl = { domElement: canvas, render() {}, setSize() {}, setPixelRatio() {} };
  const camera = new PerspectiveCamera();
  const root = await createRoot(canvas).configure({ gl, camera, frameloop: 'never', dpr: 1, size: { width: 160, height: 90, top: 0, left: 0 } });
  const [hero, level] = [createRef<Object3D>(), createRef<Object3D>()];
  const ref = createRef<CamOnControls | undefined>();
  const [body, wall] = [person(), backWall()];
  const [onShot, onError] = [vi.fn(), vi.fn()];
  const render = (props: CamOnProps) =>
    act(() =>
      Promise.resolve(
        root.render(
          createElement(
            StrictMode,
            null,
            createElement('primitive', { object: body, ref: hero }),
            createElement('primitive', { object: wall, ref: level }),
            createElement(CamOn, { level, subjects: { hero }, onShot, onError, ref, ...props }),
          ),
        ),
      ),
    );
  let time = 0;
  const shown = (shot: string) =>
    vi.waitFor(() => {
      advance((time += TICK));
      expect(onShot).toHaveBeenLastCalledWith(shot);
    }, 20_000);

  await render({});
  await shown('player');
  expect(camera.position.y).toBeGreaterThan(0.5);
  expect(camera.position.z).toBeGreaterThan(-1.5);
  expect(canvas.style.touchAction).toBe('none');

  await render({ profile: FAULTY });
  await vi.waitFor(() => expect(onError).toHaveBeenCalledWith(expect.objectContaining({ line: 3 })));
  await render({ profile: 'aim' });
  await shown('aim');

  const controls = ref.current;
  await act(() => Promise.resolve(root.render(null)));
  expect(controls?.update(TICK)).toBe(false);
  expect(canvas.style.touchAction).toBe('auto');
});
