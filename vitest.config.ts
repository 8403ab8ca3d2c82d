import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// A run on PostgreSQL still covers the embedded database: with these alone, and these on both.
const withPostgres = Boolean(process.env.TEST_DATABASE_URL);
const embeddedOnly = withPostgres ? ['e2e/cli/{commands,import}.test.ts'] : [];
const onBoth = withPostgres ? ['e2e/cli/upgrade.test.ts', 'lib/db/migrate.test.ts'] : [];
const globalSetup = 'e2e/support/global-setup.ts';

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
          exclude: embeddedOnly,
          globalSetup,
        },
      },
      {
        extends: true,
        test: {
          name: 'embedded',
          include: [...embeddedOnly, ...onBoth],
          env: { TEST_DATABASE_URL: '' },
          globalSetup,
        },
      },
    ],
  },
});
