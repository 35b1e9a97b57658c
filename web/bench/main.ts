// The benchmark's half in Node: it serves the page on the loopback address, drives Chromium, and prints two tables.
import { execFileSync } from 'node:child_process';
import { copyFile, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { cpus, loadavg, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import type { Browser, Page } from 'playwright-core';
import { build, preview, type PreviewServer } from 'vite';
import { launchChromium } from '../playground/test/browser.ts';
import type { RigName } from './page.ts';

const seconds = 120;
const frames = 60 * seconds;
const passes = 5;
const rigNames: RigName[] = ['camon/three', 'camera-controls'];

// A page that is isolated from other origins gets a finer clock.
const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

export async function main(level = 'assets/level.glb'): Promise<void> {
  const outDir = await mkdtemp(join(tmpdir(), 'camon-bench-'));
  let server: PreviewServer | undefined;
  let browser: Browser | undefined;
  try {
    await fillSite(outDir, level);
    server = await preview({ configFile: false, build: { outDir }, preview: { host: '127.0.0.1', port: 0, headers } });
    browser = await launchChromium();
    const url = server.resolvedUrls!.local[0];
    console.log(
      `${basename(level)}, ${frames} frames. Chromium ${browser.version()}, ${cpus()[0].model}, ${cpus().length} cores.\n`,
    );
    await reportCameras(await openPage(browser, url));
    await reportStart(browser, url, outDir);
    console.log(`\nThe load average at the end was ${loadavg()[0].toFixed(2)}.`);
  } finally {
    await browser?.close();
    await server?.close();
    await rm(outDir, { recursive: true });
  }
}

/** Puts the page, the level, our WebAssembly and an empty Go program's in a folder. */
async function fillSite(outDir: string, level: string): Promise<void> {
  await copyFile(level, join(outDir, 'level.glb'));
  await copyFile(join(import.meta.dirname, '../camon/camon.wasm'), join(outDir, 'camon.wasm'));
  await writeFile(join(outDir, 'empty.go'), 'package main\n\nfunc main() {}\n');
  const env = { ...process.env, GOOS: 'wasip1', GOARCH: 'wasm' };
  execFileSync('go', ['build', '-buildmode=c-shared', '-trimpath', '-ldflags=-s -w', '-o', 'empty.wasm', 'empty.go'], {
    cwd: outDir,
    env,
  });
  await build({
    root: import.meta.dirname,
    logLevel: 'error',
    resolve: { tsconfigPaths: true },
    build: { outDir, emptyOutDir: false, minify: false },
  });
}

async function openPage(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage();
  await page.goto(url);
  return page;
}

async function reportCameras(page: Page): Promise<void> {
  await page.evaluate((seconds) => bench.load('level.glb', seconds), seconds);
  const mount = (name: RigName) => page.evaluate((name) => bench.mount(name), name);

  // The cameras take turns, so that a busy spell slows both.
  const times = rigNames.map((): number[][] => []);
  for (let pass = 0; pass < passes; pass++) {
    for (const [i, name] of rigNames.entries()) {
      await mount(name);
      times[i].push(await page.evaluate(() => bench.time()));
    }
  }

  printHead('camera', 'mean µs', 'worst second, µs', 'garbage, bytes', 'seen %', 'clipped', 'jolts', 'cuts', 'mean distance, m');
  for (const [i, name] of rigNames.entries()) {
    const least = times[i][0].map((_, batch) => Math.min(...times[i].map((pass) => pass[batch])));
    await mount(name);
    const garbage = await garbagePerFrame(page);
    await mount(name);
    const { seen, clipped, jolts, cuts, distance } = await page.evaluate(() => bench.judge());
    const costs = [sum(least) / least.length, Math.max(...least), garbage].map((cost) => cost.toFixed(0));
    printRow(name, ...costs, ((100 * seen) / frames).toFixed(1), clipped, jolts, cuts, distance.toFixed(1));
  }
  await page.close();
}

interface HeapNode {
  readonly selfSize: number;
  readonly children: readonly HeapNode[];
}

/** Bytes that a frame takes from JavaScript's heap, by the browser's sampling profiler, once the first half has warmed it up. */
async function garbagePerFrame(page: Page): Promise<number> {
  const half = frames / 2;
  const session = await page.context().newCDPSession(page);
  await page.evaluate((half) => bench.play(0, half), half);
  await session.send('HeapProfiler.startSampling', {
    samplingInterval: 1024,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await session.send('Runtime.evaluate', { expression: `bench.play(${half}, ${frames})` });
  const { profile } = await session.send('HeapProfiler.stopSampling');
  const bytes = (node: HeapNode): number => node.selfSize + sum(node.children.map(bytes));
  return bytes(profile.head) / half;
}

async function reportStart(browser: Browser, url: string, folder: string): Promise<void> {
  console.log();
  printHead('WebAssembly', 'MB', 'in Brotli', 'start, ms');
  for (const file of ['camon.wasm', 'empty.wasm']) {
    const times: number[] = [];
    for (let pass = 0; pass < passes; pass++) {
      const page = await openPage(browser, url); // with nothing compiled yet
      times.push(await page.evaluate((file) => bench.timeStart(file), file));
      await page.close();
    }
    const bytes = await readFile(join(folder, file));
    printRow(
      file,
      ...[bytes, brotliCompressSync(bytes)].map(({ length }) => (length / 1e6).toFixed(2)),
      Math.min(...times).toFixed(0),
    );
  }
}

function sum(values: readonly number[]): number {
  return values.reduce((a, b) => a + b, 0);
}

function printHead(...titles: string[]): void {
  printRow(...titles);
  console.log(`|---|${'--:|'.repeat(titles.length - 1)}`);
}

function printRow(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}
