import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    // Generous, because these limits are there to end a hang and not to measure speed.
    testTimeout: 180_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 100 } },
    // Files share their workers' loaded modules. Each has a database of its own.
    isolate: false,
    restoreMocks: true,
    maxWorkers: Math.min(availableParallelism(), 6),
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['{lib,components,scripts}/**/*.test.ts'] },
      },
      {
        extends: true,
        test: {
          name: 'api',
          include: ['e2e/{api,races,cli,sdk,faults}/**/*.test.ts'],
          globalSetup: 'e2e/support/global-setup.ts',
        },
      },
    ],
  },
});
