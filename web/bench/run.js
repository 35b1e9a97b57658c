// node web/bench/run.js [level.glb]. Node 20 cannot read TypeScript, so Vite does.
import { join } from 'node:path';
import { runnerImport } from 'vite';

const { module } = await runnerImport(join(import.meta.dirname, 'main.ts'));
await module.main(process.argv[2]);
