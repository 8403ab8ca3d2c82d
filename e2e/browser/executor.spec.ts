import { packageRoot } from '@/lib/db/package-root';
import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test } from '../support/playwright';
import { launch } from '../support/processes';

test('an owner signs while the example executor waits, and the cutover completes', async ({
  page,
  desk,
}) => {
  test.slow();
  const owner = await desk.person('owner');
  const story = launch(
    process.execPath,
    ['--import', 'tsx', 'examples/migration/main.ts', owner.email],
    {
      cwd: packageRoot,
      env: { ...desk.env, HOLDPOINT_URL: desk.url },
    },
  );
  const told = (): string => story.output.stdout + story.output.stderr;
  const linkTo = (path: string): string => new RegExp(`${desk.url}/${path}/\\S+`).exec(told())![0];

  try {
    await expect.poll(told, { timeout: 60_000 }).toContain(`as ${owner.email}`);
    expect(told()).toMatch(/Directly: blocked.*In a batch: blocked.*in the target: 0/s);

    await signIn(page, owner);
    await page.goto(linkTo('holds'));
    await expect(page.getByRole('row', { name: /difference.*50\.01 USD/ })).toBeVisible();
    await expect(page.getByText('reconcile-cohort-3')).toBeVisible();
    await expectAccessible(page);

    await page.keyboard.press('x');
    await page.getByLabel('Reason for the agent').fill('Find the fee first.');
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect.poll(told).toContain('waits on: Find the fee first.');
    await expect(page.getByRole('dialog')).toBeHidden();

    await page.getByLabel('Your statement').fill('I accept EX-2291. The fee carries over.');
    await page.keyboard.press('ControlOrMeta+Enter');
    expect((await story.exited).code, told()).toBe(0);
    expect(told()).toContain('in the target: 1');
    await expect(page.getByRole('list', { name: /^Progress of/ })).toContainText('Confirmed');

    await page.goto(linkTo('operations'));
    await expect(page.getByRole('main')).toContainText('12480');
    await expect(page.getByRole('main')).toContainText(owner.name);
    await expectAccessible(page);
  } finally {
    story.child.kill();
  }
});
