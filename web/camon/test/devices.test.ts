import { expect, test } from 'vitest';
import { film } from './scenes.ts';

/** Controls on a stand-in for an element of 200 × 100 pixels, in a window with one gamepad. */
async function connected() {
  const pad = { mapping: 'standard', axes: [0, 0, 0, 0], buttons: Array.from({ length: 8 }, () => ({ value: 0 })) };
  const ownerDocument = {
    defaultView: Object.assign(new EventTarget(), { navigator: { getGamepads: () => [null, pad] } }),
    pointerLockElement: null as EventTarget | null,
    exitPointerLock: () => (ownerDocument.pointerLockElement = null),
  };
  const element: EventTarget = Object.assign(new EventTarget(), {
    style: {},
    ownerDocument,
    setPointerCapture() {},
    requestPointerLock: () => (ownerDocument.pointerLockElement = element),
    getBoundingClientRect: () => ({ left: 0, top: 0, width: 200, height: 100 }),
  });
  const scene = await film();
  scene.controls.connect(element as HTMLElement);
  const send = (type: string, fields: Partial<PointerEvent & WheelEvent> = {}) =>
    element.dispatchEvent(Object.assign(new Event(type), { pointerId: 1, pointerType: 'mouse', button: 0, clientX: 100, clientY: 50 }, fields));
  return { ...scene, input: scene.controls.input, pad, ownerDocument, send };
}

test('a drag turns the view, between a start and an end', async () => {
  const { controls, input, send } = await connected();
  const events: string[] = [];
  for (const type of ['start', 'end'] as const) controls.addEventListener(type, () => events.push(type));
  send('pointerdown');
  send('pointermove', { clientX: 150 });
  send('pointerup');
  send('pointermove', { clientX: 190 });
  expect(input.lookRight).toBeCloseTo(Math.PI / 2);
  expect(events).toEqual(['start', 'end']);
});

test('a pinch to twice the span halves the distance, and turns nothing', async () => {
  const { input, send } = await connected();
  send('pointerdown', { pointerType: 'touch' });
  send('pointerdown', { pointerType: 'touch', pointerId: 2, clientX: 120 });
  send('pointermove', { pointerType: 'touch', pointerId: 2, clientX: 140 });
  expect(input.wheel).toBeCloseTo(Math.LN2);
  expect(input.lookRight).toBe(0);
});

test('a locked pointer turns with no button, until the controls disconnect', async () => {
  const { controls, input, ownerDocument, send } = await connected();
  controls.pointerLock = true;
  send('pointerdown');
  send('pointerup');
  send('pointermove', { movementX: 10, movementY: 10 });
  expect(input.lookRight).toBeGreaterThan(0);
  expect(input.lookUp).toBeLessThan(0);
  controls.disconnect();
  expect(ownerDocument.pointerLockElement).toBeNull();
  send('wheel', { deltaY: 100, deltaMode: 0 });
  expect(input.wheel).toBe(0);
});

test('a stick turns the view, but not in its dead zone or while disabled', async () => {
  const { controls, camera, pad, play } = await connected();
  pad.axes[2] = 0.1;
  play(10);
  pad.axes[2] = 1;
  controls.enabled = false;
  play(10);
  expect(camera.position.x).toBeCloseTo(0);
  controls.enabled = true;
  play(10);
  expect(camera.position.x).toBeGreaterThan(0.5);
});
