import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { Vector3 } from 'three';

/** What a player can see of the game. */
export interface View {
  readonly hero: Vector3;
  readonly eye: Vector3;
  readonly forward: Vector3;
  readonly fov: number;
  readonly shot: string;
}

/** Somebody at the page. They wait for things to happen and never for a time, so the frame rate does not matter. */
export class Player {
  /** Uncaught errors, and requests that failed. */
  readonly faults: string[] = [];

  private constructor(readonly page: Page) {
    page.on('pageerror', (error) => this.faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()));
  }

  static async open(browser: Browser, url: string, device: BrowserContextOptions): Promise<Player> {
    // Software WebGL pays for each pixel.
    const player = new Player(await browser.newPage({ deviceScaleFactor: 0.25, ...device }));
    player.page.setDefaultTimeout(120_000);
    await player.page.goto(url);
    await player.page.locator('#notice').waitFor({ state: 'hidden' });
    await player.look();
    return player;
  }

  /** Waits for the next frame, and returns what it shows. */
  async look(): Promise<View> {
    const { hero, eye, forward, fov, shot } = await this.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      const { camera } = game.picture;
      const forward = camera.getWorldDirection(camera.position.clone());
      return { hero: game.hero.object.position, eye: camera.position, forward, fov: camera.fov, shot: game.controls.shot };
    });
    return { hero: new Vector3().copy(hero), eye: new Vector3().copy(eye), forward: new Vector3().copy(forward), fov, shot };
  }

  /** Returns the first frame that meets a condition, and throws if none does in 10 s of play. */
  async until(condition: (view: View) => boolean): Promise<View> {
    const start = performance.now();
    for (let frames = 0; ; frames++) {
      const view = await this.look();
      if (condition(view)) return view;
      // Slow frames are played as 0.1 s each.
      if (frames > 100 && performance.now() - start > 10_000)
        throw new Error(`Never ${condition.toString()}; the last frame was ${JSON.stringify(view)}`);
    }
  }

  async holdUntil(key: string, condition: (view: View) => boolean): Promise<View> {
    await this.page.keyboard.down(key);
    return this.until(condition).finally(() => this.page.keyboard.up(key));
  }

  /** Clicks in the middle of an element, without waiting for frames in which it stands still. */
  async click(selector: string): Promise<void> {
    await this.page.mouse.click(...(await this.centreOf(selector)));
  }

  async centreOf(selector: string): Promise<[x: number, y: number]> {
    const box = await this.page.locator(selector).boundingBox();
    if (!box) throw new Error(`${selector} is not shown`);
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  async drag(right: number, down: number, button: 'left' | 'right'): Promise<void> {
    const [x, y] = await this.centreOf('#canvas');
    await this.page.mouse.move(x, y);
    await this.page.mouse.down({ button });
    await this.page.mouse.move(x + right, y + down, { steps: 2 });
    await this.page.mouse.up({ button });
  }

  /** Drops a file on the picture, as from the desktop. */
  async drop(path: string): Promise<void> {
    const [x, y] = await this.centreOf('#canvas');
    const session = await this.page.context().newCDPSession(this.page);
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await session.send('Input.dispatchDragEvent', { type, x, y, data: { items: [], files: [path], dragOperationsMask: 1 } });
    }
  }

  /** Puts fingers down and slides them, and lifts them once a condition is met. */
  async slideUntil(
    fingers: { from: [number, number]; by: [number, number] }[],
    condition: (view: View) => boolean,
  ): Promise<View> {
    const session = await this.page.context().newCDPSession(this.page);
    const at = (share: number) =>
      fingers.map(({ from, by }, id) => ({ id, x: from[0] + share * by[0], y: from[1] + share * by[1] }));
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(1) });
    return this.until(condition).finally(() => session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }));
  }
}
