import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useImperativeHandle, useRef, useState, type Ref, type RefObject } from 'react';
import type { Box3, Object3D } from 'three';
import { CamOnControls, type Camera, type ControlsOptions, type Subject } from '../three/index.ts';

/** An object, or a ref to one. One that is not there yet is left out. */
export type Target = Object3D | RefObject<Object3D | null> | null | undefined;

export interface CamOnProps extends Omit<ControlsOptions, 'level' | 'moving' | 'subjects'> {
  level?: Target | readonly Target[];
  moving?: Target | readonly Target[];
  subjects?: Readonly<Record<string, Target | { object: Target; box: Box3 }>>;
  /** The default is the canvas's camera. */
  camera?: Camera;
  /** The subject who has the floor, for a director. */
  focus?: string | null;
  enabled?: boolean;
  onCut?: () => void;
  onShot?: (shot: string) => void;
  /** Gets a faulty profile or a failed load. Without it, they go to the nearest error boundary. */
  onError?: (error: unknown) => void;
  ref?: Ref<CamOnControls | undefined>;
}

const resolve = (target: Target): Object3D | undefined => (target && 'current' in target ? target.current : target) ?? undefined;
const resolveAll = (targets: CamOnProps['level']): Object3D[] => [targets].flat().flatMap((target) => resolve(target) ?? []);

function resolveSubjects(subjects: CamOnProps['subjects'] = {}): [string, Subject][] {
  return Object.entries(subjects).flatMap(([name, subject]): [string, Subject][] => {
    const boxed = subject && 'box' in subject && !('isObject3D' in subject) ? subject : undefined;
    const object = resolve(boxed ? boxed.object : (subject as Target));
    return object ? [[name, boxed ? { object, box: boxed.box } : object]] : [];
  });
}

/** Drives the camera of a React Three Fiber canvas. Put it after the components that move the subjects. */
export function CamOn(props: CamOnProps): null {
  const camera = useThree((state) => props.camera ?? state.camera);
  const element = useThree((state) => (state.events.connected as HTMLElement | false | undefined) || state.gl.domElement);
  const invalidate = useThree((state) => state.invalidate);
  const [controls, setControls] = useState<CamOnControls>();
  const [failure, setFailure] = useState<{ error: unknown }>();
  const latest = useRef({ props, camera });
  const applied = useRef(new Map<string, readonly unknown[]>());
  useEffect(() => void (latest.current = { props, camera }));

  const wasm = props.wasm?.toString();
  useEffect(() => {
    const made = new CamOnControls(latest.current.camera, null, { wasm });
    made.ready.catch(() => undefined); // the setters below report the same failure
    made.addEventListener('cut', () => latest.current.props.onCut?.());
    made.addEventListener('shot', ({ shot }) => latest.current.props.onShot?.(shot));
    setControls(made);
    return () => made.dispose();
  }, [wasm]);

  useEffect(() => {
    if (!controls || !element) return;
    controls.connect(element);
    const listening = new AbortController();
    // A canvas that draws on demand must wake for the user.
    for (const type of ['pointermove', 'wheel']) element.addEventListener(type, () => invalidate(), { signal: listening.signal, passive: true });
    return () => {
      listening.abort();
      controls.disconnect();
    };
  }, [controls, element, invalidate]);

  // Refs fill without a change of props, so this compares what they hold after every render.
  useEffect(() => {
    if (!controls) return;
    const changed = (key: string, values: readonly unknown[]) => {
      const before = applied.current.get(key);
      const now = [controls, ...values];
      applied.current.set(key, now);
      return before?.length !== now.length || now.some((value, i) => value !== before[i]);
    };
    const settle = (work: Promise<void>) =>
      void work.then(
        () => invalidate(),
        (error: unknown) => (latest.current.props.onError ?? (() => setFailure({ error })))(error),
      );
    const { enabled = true, fade = false, pointerLock = false, gamepad = true, profile = 'player', focus = null } = props;
    Object.assign(controls, { camera, enabled, fade, pointerLock, gamepad });
    const subjects = resolveSubjects(props.subjects);
    const level = resolveAll(props.level);
    const moving = resolveAll(props.moving);
    const identities = subjects.flatMap(([name, subject]) => ('isObject3D' in subject ? [name, subject] : [name, subject.object, subject.box]));
    if (changed('subjects', identities)) controls.setSubjects(Object.fromEntries(subjects));
    if (changed('profile', [profile])) settle(controls.setProfile(profile));
    if (changed('moving', moving)) settle(controls.setMoving(moving));
    if (changed('level', level)) settle(controls.setLevel(level));
    const speaker = subjects.some(([name]) => name === focus) ? focus : null;
    if (changed('focus', [speaker])) controls.focus(speaker);
  });

  useImperativeHandle(props.ref, () => controls, [controls]);
  useFrame((_, dt) => {
    if (controls?.update(dt)) invalidate();
  });
  if (failure) throw failure.error;
  return null;
}
