import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { build, preview, type PreviewServer } from 'vite';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { launchChromium } from './browser.ts';
import { Player, type View } from './player.ts';
import { room, roomGlb } from './room.ts';

const patience = 180_000; // ms; only a hang takes so long
vi.setConfig({ testTimeout: patience, hookTimeout: patience });

let folder: string;
let server: PreviewServer;
let browser: Browser;
let url: string;
let player: Player;

// The tests play the static build, from a subfolder of a host that knows nothing of it.
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'camon-playground-'));
  await build({
    configFile: join(import.meta.dirname, '../vite.config.ts'),
    logLevel: 'error',
    build: { outDir: join(folder, 'some/folder') },
  });
  server = await preview({
    configFile: false,
    appType: 'mpa',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
  });
  url = `${server.resolvedUrls?.local[0]}some/folder/`;
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  await server?.close();
  await rm(folder, { recursive: true });
});

afterEach(() => expect(player.faults.splice(0)).toEqual([]));

const distance = ({ eye, hero }: View) => eye.distanceTo(hero);
const pick = (title: string) => player.click(`#cameras :text-is("${title}")`);
const shown = (selector: string) => player.page.locator(selector).waitFor();

describe('at a desk', () => {
  beforeAll(async () => {
    player = await Player.open(browser, url, { viewport: { width: 800, height: 450 } });
  });
  afterAll(() => player.page.close());

  test('W runs into the picture, the camera follows, and Space jumps', async () => {
    const before = await player.look();
    const after = await player.holdUntil('w', ({ eye }) => eye.z < before.eye.z - 1);
    expect(after.hero.z).toBeLessThan(before.hero.z - 0.5);
    expect(distance(after)).toBeLessThan(6);
    await player.page.keyboard.press('Space');
    await player.until(({ hero }) => hero.y > before.hero.y + 0.5);
  });

  test('a click locks the pointer, and the mouse then turns the view', async () => {
    await player.click('#canvas');
    await player.page.waitForFunction(() => document.pointerLockElement?.id === 'canvas');
    const before = await player.look();
    const [x, y] = await player.centreOf('#canvas');
    await player.page.mouse.move(x + 200, y);
    await player.until(({ forward }) => forward.angleTo(before.forward) > 0.2);
    await player.page.evaluate(() => document.exitPointerLock());
  });

  test('XML applies as it is typed, and a fault is shown at its line', async () => {
    const { page } = player;
    const typeAfter = async (text: string, typed: string) => {
      await page.locator('#xml').evaluate((area: HTMLTextAreaElement, text) => {
        area.focus();
        area.selectionStart = area.selectionEnd = area.value.indexOf(text) + text.length;
      }, text);
      await page.keyboard.press('Backspace');
      await page.keyboard.type(typed);
    };
    await typeAfter('fov="6', '4');
    await player.until(({ fov }) => Math.abs(fov - 40) < 0.5);

    await typeAfter('<projectionSize', 'w');
    await shown('#verdict.fault:has-text("projectionSizw")');
    expect(await page.textContent('#verdict')).toMatch(/^Line 5: /);
    expect(await page.textContent('#lines .fault')).toContain('<projectionSizw');
    expect((await player.look()).fov).toBeCloseTo(40, 0);

    await player.click('#revert');
    await shown('#verdict:text-is("Applied")');
    expect(await page.locator('.fault').count()).toBe(0);
  });

  test('a file that is no level is refused by name, and the game goes on', async () => {
    await writeFile(join(folder, 'notes.glb'), 'Not a model.');
    await player.drop(join(folder, 'notes.glb'));
    await shown('#notice:text-is("notes.glb cannot be played: it is not a .glb file")');
    expect(await player.page.evaluate(() => game.robots.length)).toBe(6);
  });

  test('the strategy camera looks down, and a drag moves the ground', async () => {
    await pick('Strategy');
    const before = await player.until(({ eye, forward }) => eye.y > 20 && forward.y < -0.7);
    await player.drag(120, 0, 'right');
    await player.until(({ eye }) => eye.distanceTo(before.eye) > 4 && Math.abs(eye.y - before.eye.y) < 4);
  });

  test('the product viewer turns with a drag, and zooms with the wheel', async () => {
    await pick('Product viewer');
    const before = await player.until((view) => distance(view) < 6 && Math.abs(view.fov - 35) < 0.1);
    await player.drag(100, 0, 'left');
    await player.until(({ forward }) => forward.angleTo(before.forward) > 0.5);
    await player.page.mouse.move(...(await player.centreOf('#canvas'))); // it zooms to the pointer
    await player.page.mouse.wheel(0, -400);
    await player.until((view) => distance(view) < 0.8 * distance(before));
  });

  test('a dropped .glb becomes the level, and its walls hold the hero and the camera', async () => {
    await pick('Play');
    await writeFile(join(folder, 'room.glb'), roomGlb());
    await player.drop(join(folder, 'room.glb'));
    const start = await player.until(({ eye }) => eye.x > room.x - room.halfWidth);
    expect(start.hero.y).toBeCloseTo(room.floor, 2);

    const reach = ({ x, z }: View['eye']) => Math.max(Math.abs(x - room.x), Math.abs(z));
    let framesAtWall = 0;
    await player.holdUntil('s', ({ hero, eye }) => {
      expect(Math.max(reach(hero), reach(eye))).toBeLessThan(room.halfWidth);
      return reach(hero) > room.halfWidth - 0.4 && ++framesAtWall > 8;
    });
  });

  test('the spring arm takes over, and has no XML to edit', async () => {
    await pick('Spring arm');
    expect(await player.page.isEditable('#xml')).toBe(false);
    const before = await player.look();
    await player.holdUntil('w', (view) => distance(view) > distance(before) + 0.5);
  });

  test('the director cuts', async () => {
    await pick('Directed');
    await player.page.fill('#xml', (await player.page.inputValue('#xml')).replace('pace="3.5"', 'pace="2"'));
    const first = await player.until(({ shot }) => /auto-|portrait/.test(shot));
    await player.until(({ shot }) => shot !== first.shot);
  });
});

describe('on a phone', () => {
  const viewport = { width: 360, height: 640 };
  beforeAll(async () => {
    player = await Player.open(browser, url, { viewport, hasTouch: true, isMobile: true });
  });

  test('every control is on the screen', async () => {
    for (const control of await player.page.locator('button, label, #stick, #verdict').all()) {
      const { x, y, width, height } = (await control.boundingBox())!;
      expect(Math.min(x, y, viewport.width - x - width, viewport.height - y - height)).toBeGreaterThanOrEqual(0);
    }
  });

  test('one thumb runs while the other turns the view, and a tap jumps', async () => {
    const before = await player.look();
    const thumbs: Parameters<Player['slideUntil']>[0] = [
      { from: await player.centreOf('#stick'), by: [0, -40] },
      { from: await player.centreOf('#canvas'), by: [60, 0] },
    ];
    await player.slideUntil(thumbs, ({ hero, forward }) => hero.z < before.hero.z - 1 && forward.x > before.forward.x + 0.3);
    await player.page.touchscreen.tap(...(await player.centreOf('#jump')));
    await player.until(({ hero }) => hero.y > before.hero.y + 0.5);
  });
});
