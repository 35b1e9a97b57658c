import type { Input } from '../input.ts';
import type { DeviceSettings } from './options.ts';

const DEAD_ZONE = 0.15; // of a stick's travel
const TURN_RATE = 3; // rad/s at full tilt
const DOLLY_RATE = 1.5; // e-folds a second

// Places in the standard mapping.
const RIGHT_STICK_X = 2;
const RIGHT_STICK_Y = 3;
const LEFT_TRIGGER = 6;
const RIGHT_TRIGGER = 7;

/** Reads the first standard gamepad. The browser makes garbage at each reading, so there is none until a pad is there. */
export class Gamepads {
  private present = false;
  private readonly listening = new AbortController();

  constructor(
    private readonly view: Window,
    private readonly input: Input,
  ) {
    const look = () => (this.present = this.first() !== undefined);
    const options = { signal: this.listening.signal };
    view.addEventListener('gamepadconnected', look, options);
    view.addEventListener('gamepaddisconnected', () => { look(); this.rest(); }, options);
    look();
  }

  poll(settings: DeviceSettings): void {
    if (!this.present) return;
    const pad = settings.enabled && settings.gamepad ? this.first() : undefined;
    if (!pad) return this.rest();
    const x = pad.axes[RIGHT_STICK_X];
    const y = pad.axes[RIGHT_STICK_Y];
    const tilt = Math.sqrt(x * x + y * y);
    const rate = tilt > DEAD_ZONE ? ((Math.min(tilt, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / tilt) * TURN_RATE * settings.lookSpeed : 0;
    this.input.turnRight = x * rate;
    this.input.turnUp = -y * rate;
    this.input.dolly = (pad.buttons[RIGHT_TRIGGER].value - pad.buttons[LEFT_TRIGGER].value) * DOLLY_RATE * settings.zoomSpeed;
  }

  disconnect(): void {
    this.listening.abort();
    this.rest();
  }

  private rest(): void {
    this.input.turnRight = this.input.turnUp = this.input.dolly = 0;
  }

  private first(): Gamepad | undefined {
    // A page that is not secure has no getGamepads.
    return this.view.navigator.getGamepads?.().find((pad) => pad?.mapping === 'standard') ?? undefined;
  }
}
