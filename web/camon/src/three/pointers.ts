import type { Input } from '../input.ts';
import type { DeviceSettings } from './options.ts';

const LOCKED_TURN = 0.0022; // radians a pixel
const DRAG_TURN = Math.PI; // radians for a drag as long as the element is high
const WHEEL_ZOOM = [0.0015, 0.05, 1]; // e-folds for each unit of a deltaMode: a pixel, a line, a page
const TRACKPAD_PINCH = 6; // a browser reports a pinch as a much slower wheel, with Ctrl

/** Adds the mouse, the wheel and the fingers on an element to an input, until it is disconnected. */
export class Pointers {
  private readonly down = new Map<number, { x: number; y: number; pans: boolean }>();
  private readonly listening = new AbortController();
  private readonly touchAction: string;

  constructor(
    private readonly element: HTMLElement,
    private readonly input: Input,
    private readonly settings: DeviceSettings,
    private readonly onHold: (held: boolean) => void,
  ) {
    this.touchAction = element.style.touchAction;
    element.style.touchAction = 'none';
    const options = { signal: this.listening.signal, passive: false };
    element.addEventListener('pointerdown', (event) => this.press(event), options);
    element.addEventListener('pointermove', (event) => this.move(event), options);
    element.addEventListener('pointerup', (event) => this.release(event), options);
    element.addEventListener('pointercancel', (event) => this.release(event), options);
    element.addEventListener('lostpointercapture', (event) => this.release(event), options);
    element.addEventListener('pointerleave', () => this.forgetPlace(), options);
    element.addEventListener('wheel', (event) => this.roll(event), options);
    element.addEventListener('contextmenu', (event) => settings.enabled && event.preventDefault(), options);
  }

  disconnect(): void {
    this.listening.abort();
    this.element.style.touchAction = this.touchAction;
    if (this.locked) this.element.ownerDocument.exitPointerLock();
    this.forgetPlace();
    this.down.clear();
    this.hold();
  }

  private get locked(): boolean {
    return this.element.ownerDocument.pointerLockElement === this.element;
  }

  private press(event: PointerEvent): void {
    if (!this.settings.enabled || this.locked) return;
    this.element.setPointerCapture(event.pointerId);
    this.down.set(event.pointerId, { x: event.clientX, y: event.clientY, pans: event.button !== 0 || event.shiftKey });
    this.hold();
    if (this.settings.pointerLock && event.pointerType === 'mouse' && event.button === 0) {
      // A browser refuses for a moment after Escape. The drag still turns the view.
      Promise.resolve(this.element.requestPointerLock()).catch(() => undefined);
    }
  }

  private release(event: PointerEvent): void {
    this.down.delete(event.pointerId);
    this.hold();
  }

  private hold(): void {
    const held = this.down.size > 0;
    if (held === this.input.held) return;
    this.input.held = held;
    this.onHold(held);
  }

  private move(event: PointerEvent): void {
    if (!this.settings.enabled) return this.forgetPlace();
    const pointer = this.down.get(event.pointerId);
    const { clientX: x, clientY: y } = event;
    if (this.locked) {
      this.forgetPlace();
      this.look(event.movementX * LOCKED_TURN, event.movementY * LOCKED_TURN);
      return;
    }
    const frame = this.element.getBoundingClientRect();
    if (!pointer) {
      this.point(x, y, frame);
      return;
    }
    const right = x - pointer.x;
    const down = y - pointer.y;
    const other = [...this.down.values()].find((each) => each !== pointer);
    if (other) {
      const before = Math.hypot(pointer.x - other.x, pointer.y - other.y);
      const after = Math.hypot(x - other.x, y - other.y);
      if (before > 0 && after > 0) this.input.wheel += Math.log(after / before) * this.settings.zoomSpeed;
      this.point((x + other.x) / 2, (y + other.y) / 2, frame);
      this.drag(right / 2, down / 2, frame);
    } else if (pointer.pans) {
      this.point(x, y, frame);
      this.drag(right, down, frame);
    } else {
      this.forgetPlace();
      this.look((right / frame.height) * DRAG_TURN, (down / frame.height) * DRAG_TURN);
    }
    pointer.x = x;
    pointer.y = y;
  }

  private roll(event: WheelEvent): void {
    if (!this.settings.enabled) return;
    event.preventDefault();
    if (!this.locked) this.point(event.clientX, event.clientY, this.element.getBoundingClientRect());
    this.input.wheel -= event.deltaY * WHEEL_ZOOM[event.deltaMode] * (event.ctrlKey ? TRACKPAD_PINCH : 1) * this.settings.zoomSpeed;
  }

  private look(right: number, down: number): void {
    this.input.lookRight += right * this.settings.lookSpeed;
    this.input.lookUp -= down * this.settings.lookSpeed;
  }

  private drag(right: number, down: number, frame: DOMRect): void {
    this.input.dragRight += (2 * right) / frame.width;
    this.input.dragUp -= (2 * down) / frame.height;
  }

  private point(x: number, y: number, frame: DOMRect): void {
    this.input.pointerX = (2 * (x - frame.left)) / frame.width - 1;
    this.input.pointerY = 1 - (2 * (y - frame.top)) / frame.height;
  }

  /** The middle of the frame is where a pointer scrolls nothing. */
  private forgetPlace(): void {
    this.input.pointerX = this.input.pointerY = 0;
  }
}
