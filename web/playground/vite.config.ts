import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  base: './', // so that the built page works from any folder of any host
  resolve: { tsconfigPaths: true }, // camon is this repository's source; your game needs no such setting
  server: { host: '127.0.0.1' },
  preview: { host: '127.0.0.1' },
  build: { outDir: '../../dist/playground', emptyOutDir: true, chunkSizeWarningLimit: 1000 },
});
