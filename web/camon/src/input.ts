/** What the user asks of a camera in one update. Make one and use it again: zero asks for nothing. */
export class Input {
  /** A mouse's turn of the view, in radians, whatever dt is. */
  lookRight = 0;
  lookUp = 0;
  /** A move inwards, whatever dt is: 1 shrinks the distance e-fold. */
  wheel = 0;
  /** A stick's turn of the view, in rad/s. */
  turnRight = 0;
  turnUp = 0;
  /** Carries the eye round the subject, in rad/s. */
  orbitRight = 0;
  orbitUp = 0;
  /** A move inwards: 1 shrinks the distance e-fold each second. */
  dolly = 0;

  /** For a viewer or a strategy camera: where the pointer is, from -1 to 1 across the frame. */
  pointerX = 0;
  pointerY = 0;
  /** How far the pointer has dragged the scene in this update, in the same units. */
  dragRight = 0;
  dragUp = 0;
  /** A pan by keys or a stick, from -1 to 1. */
  panRight = 0;
  panUp = 0;
  /** Goes back to the target. */
  fit = false;

  /** For the free camera: its velocity along its own axes, in m/s. */
  moveRight = 0;
  moveUp = 0;
  moveForward = 0;
  /** For the free camera: its lean to the right and the narrowing of its view, in rad/s. */
  roll = 0;
  zoom = 0;

  /** The frame's width ÷ height. Zero is 16:9. */
  aspect = 0;
  /** Which way is up, where gravity changes. Zero is the world's. */
  upX = 0;
  upY = 0;
  upZ = 0;
  /** The user's button is down, so the shot does not take the view back. */
  held = false;
  swapShoulder = false;

  /** Forgets all that counts for one update alone. */
  clearMovements(): void {
    this.lookRight = this.lookUp = this.wheel = this.dragRight = this.dragUp = this.panRight = this.panUp = 0;
    this.fit = this.swapShoulder = false;
  }
}
