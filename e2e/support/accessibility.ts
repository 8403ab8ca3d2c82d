import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';
import type { RunOptions } from 'axe-core';

declare global {
  interface Window {
    axe: typeof import('axe-core');
  }
}

const source = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

const checks: Record<'dark' | 'light', RunOptions> = {
  dark: { runOnly: ['color-contrast', 'link-in-text-block'] },
  light: {},
};

export async function expectAccessible(page: Page): Promise<void> {
  expect(await findViolations(page), 'accessibility').toEqual([]);
}

/** In the page as it stands: its contrast in the dark theme, and everything in the light one. */
export async function findViolations(page: Page): Promise<string[]> {
  // Loading axe costs as much as running it, so a page keeps it until it is left.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${source};undefined`);

  const found: string[] = [];
  for (const theme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme: theme, reducedMotion: 'reduce' });
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
    found.push(...(await page.evaluate(runAxe, checks[theme])).map((each) => `${theme}, ${each}`));
  }
  return found;
}

/** Runs in the page. */
async function runAxe(options: RunOptions): Promise<string[]> {
  const { violations } = await window.axe.run({ ...options, resultTypes: ['violations'] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
