import { defineConfig } from 'vitest/config';

// The first test of a file waits for the WebAssembly to be compiled.
export default defineConfig({ test: { testTimeout: 60_000 } });
