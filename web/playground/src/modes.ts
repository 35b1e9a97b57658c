import directed from '../profiles/directed.xml?raw';
import play from '../profiles/play.xml?raw';
import strategy from '../profiles/strategy.xml?raw';
import viewer from '../profiles/viewer.xml?raw';

/** One of the page's cameras. */
export interface Mode {
  readonly title: string;
  readonly about: string;
  readonly hint: string;
  /** The spring arm has no profile. */
  readonly xml?: string;
  /** Whether a click gives the mouse to the camera. */
  readonly pointerLock?: boolean;
  /** Whether the XML says where the camera starts, so that an edit shows only if it starts again. */
  readonly restartsOnEdit?: boolean;
}

const playHint = 'W A S D to run · Space to jump · click to look round, Esc to let go';

export const modes: readonly Mode[] = [
  {
    title: 'Play',
    about: 'A third-person camera that obeys you at once, stays out of walls and does not jolt. Its profile applies as you type.',
    hint: playHint,
    xml: play,
    pointerLock: true,
  },
  {
    title: 'Directed',
    about: 'A director finds a viewpoint for each shot, and cuts among them by the rules of continuity.',
    hint: 'W A S D to run · Space to jump · the director does the rest',
    xml: directed,
  },
  {
    title: 'Product viewer',
    about: 'It fits a model of any size, orbits it, and slides along whatever is in the way.',
    hint: 'Drag to turn · right button to pan · wheel to zoom',
    xml: viewer,
    restartsOnEdit: true,
  },
  {
    title: 'Strategy',
    about: 'The ground stays under the pointer, and the camera rises over roofs.',
    hint: 'Right button drags the ground · left turns · wheel zooms · W A S D to run',
    xml: strategy,
    restartsOnEdit: true,
  },
  {
    title: 'Spring arm',
    about: 'The usual camera, to compare. Run along the colonnade or back into a wall, and then do the same in Play.',
    hint: playHint,
    pointerLock: true,
  },
];
