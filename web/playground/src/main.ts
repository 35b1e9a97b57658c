// Joins the page to the game. To see how CamOn is used, start at game.ts.
import levelUrl from '../../../assets/level.glb?url';
import ninjaUrl from '../../../assets/ninja.glb?url';
import robotUrl from '../../../assets/robot.glb?url';
import { element, messageOf, onFile } from './dom.ts';
import { Editor } from './editor.ts';
import { Game } from './game.ts';
import { Level } from './level.ts';
import { fetchModel, parseModel } from './models.ts';
import { type Mode, modes } from './modes.ts';
import { Pad } from './pad.ts';

declare global {
  /** For the browser's console, and the tests. */
  var game: Game;
}

const longestFrame = 0.1; // s; after a pause the game goes on from where it was

const canvas = element('canvas', HTMLCanvasElement);
const notice = element('notice', HTMLElement);

start().catch((error: unknown) => (notice.textContent = `The playground cannot start: ${messageOf(error)}`));

async function start(): Promise<void> {
  const [level, ninja, robot] = await Promise.all([levelUrl, ninjaUrl, robotUrl].map(fetchModel));
  const game = (globalThis.game = new Game(canvas, { ninja, robot }));
  await game.controls.ready;
  await game.enter(new Level(level.scene));
  await offerModes(game);
  onFile(element('picture', HTMLElement), element('open', HTMLInputElement), (file) => openLevel(game, file));

  const pad = new Pad(element('stick', HTMLElement), element('jump', HTMLElement));
  let last = performance.now();
  requestAnimationFrame(function frame(now) {
    game.frame(Math.min(Math.max(now - last, 0) / 1000, longestFrame), pad);
    last = now;
    requestAnimationFrame(frame);
  });
  notice.textContent = '';
}

/** Makes a button for each camera, and picks the first. Each keeps its edits until they are reverted. */
function offerModes(game: Game): Promise<void> {
  const drafts = new Map<Mode, string>();
  let current = modes[0];

  const editor = new Editor((xml) => {
    drafts.set(current, xml);
    return current.restartsOnEdit ? game.useProfile(xml) : game.tune(xml);
  });

  const buttons = modes.map((mode) => {
    const button = Object.assign(document.createElement('button'), { textContent: mode.title });
    button.addEventListener('click', () => void pick(mode));
    return element('cameras', HTMLElement).appendChild(button);
  });

  element('revert', HTMLElement).addEventListener('click', () => {
    drafts.delete(current);
    void pick(current);
  });

  async function pick(mode: Mode): Promise<void> {
    current = mode;
    buttons.forEach((button, i) => (button.ariaPressed = String(modes[i] === mode)));
    element('about', HTMLElement).textContent = mode.about;
    element('hint', HTMLElement).textContent = mode.hint;
    canvas.focus();
    game.controls.pointerLock = mode.pointerLock ?? false;

    if (mode.xml === undefined) {
      game.useSpringArm();
      editor.close('No profile: this is one ray from the head, without CamOn.');
    } else {
      await game.useProfile(mode.xml); // first, since the draft may be faulty
      await editor.open(drafts.get(mode) ?? mode.xml);
    }
  }

  return pick(current);
}

async function openLevel(game: Game, file: File): Promise<void> {
  notice.textContent = `Opening ${file.name}…`;
  try {
    const model = await parseModel(await file.arrayBuffer());
    await game.enter(new Level(model.scene));
    notice.textContent = '';
    canvas.focus();
  } catch (error) {
    notice.textContent = `${file.name} cannot be played: ${messageOf(error)}`;
  }
}
