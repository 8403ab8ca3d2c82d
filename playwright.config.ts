import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { findChromium } from './e2e/support/chromium';

export default defineConfig({
  testDir: 'e2e/browser',
  // The demo needs a worker of its own and is the longest test, so it must not be left until last.
  projects: [
    { name: 'demo', testMatch: 'demo.spec.ts' },
    { name: 'desk', testMatch: '*.spec.ts', testIgnore: 'demo.spec.ts' },
  ],
  globalSetup: './e2e/support/global-setup.ts',
  forbidOnly: Boolean(process.env.CI),
  // Generous, because these limits are there to end a hang and not to measure speed.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  workers: Math.min(availableParallelism(), 4),
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    locale: 'en-US',
    timezoneId: 'UTC',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium() },
  },
});
