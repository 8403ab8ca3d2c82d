import { rm } from 'node:fs/promises';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { packageRoot } from '@/lib/db/package-root';
import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test } from '../support/playwright';
import { launch } from '../support/processes';

test.afterEach(() => rm(path.join(packageRoot, 'holdpoint-sample.jsonl'), { force: true }));

/** Runs a command from the page in a shell, in the project's folder. */
async function paste(page: Page, name: string, env = {}): Promise<void> {
  const command = await page.getByRole('figure', { name }).getByRole('code').innerText();
  const outcome = await launch('sh', ['-ec', command], { cwd: packageRoot, env }).exited;
  expect(outcome.code, outcome.stderr).toBe(0);
}

test('an admin makes a key, and both commands work when pasted', async ({ page, desk }) => {
  await signIn(page, await desk.person(['admin', 'supervisor', 'reviewer']));
  await page.goto('/');
  await page.getByRole('button', { name: 'Create a key and fill it in' }).first().click();
  await expect(page.getByText('Ready to paste.')).toHaveCount(2);
  await expect(page.getByRole('button', { name: 'Copy escalation command' })).toBeFocused();
  await expectAccessible(page);

  await paste(page, 'escalation command');
  await expect(page.getByRole('region', { name: 'Escalations' })).toContainText('$740.00');

  await paste(page, 'import command');
  await expect(page.getByRole('link', { name: 'Reviews 1' }).first()).toBeVisible();
  await expect(page.getByRole('figure')).toHaveCount(0);
});

test('anyone else is told to ask for a key, and the command then works', async ({ page, desk }) => {
  await signIn(page, await desk.person('supervisor'));
  await page.goto('/');
  await expect(page.getByText('Ask an admin for an agent key').first()).toBeVisible();
  await expect(page.getByRole('button', { name: 'Create a key' })).toHaveCount(0);

  await paste(page, 'escalation command', { HOLDPOINT_KEY: (await desk.key('agent')).token });
  await expect(page.getByRole('region', { name: 'Escalations' })).toContainText('1 unclaimed');
});
