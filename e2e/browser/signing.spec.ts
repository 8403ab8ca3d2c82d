import { readFile } from 'node:fs/promises';
import { declareCutover, exception, Move, ok } from '../fixtures/migration';
import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test, type TestDesk } from '../support/playwright';

async function holdMoveWithDeputy(desk: TestDesk) {
  const team = await declareCutover(desk);
  const deputy = await desk.person('owner', { name: 'Sam Deputy' });
  const members = { owners: [team.owner.email], deputies: [deputy.email] };
  await ok(team.admin.put('/domains/data-integrity', members));
  const move = await Move.ready(team);
  await move.reconcile('A', 13, exception);
  return { team, deputy, move };
}

test('several cohorts are signed in one sitting, each seen, before any agent asks', async ({
  page,
  desk,
}) => {
  const team = await declareCutover(desk);
  const move = await Move.ready(team, []);
  await signIn(page, team.owner);
  await page.goto('/holds');
  await page.getByRole('link', { name: /^To sign/ }).click();
  await page.getByRole('link', { name: 'Start with the oldest' }).click();

  await expect(page.getByRole('heading', { name: 'Sign reconciliation for A?' })).toBeVisible();
  await page.getByLabel('Your statement').fill('Both ledgers agree.');
  await expectAccessible(page);
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('heading', { name: 'Sign reconciliation for B?' })).toBeVisible();
  await expect(page.getByLabel('Your statement')).toHaveValue('Both ledgers agree.');
  expect((await move.check()).reasons).toMatchObject([{ scope: 'B' }]);

  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByText('Read version 12 first').first()).toBeVisible();
  await page.keyboard.press('r');
  await page.getByRole('button', { name: /^Sign version 12/ }).click();
  await expect(page.getByText('You signed 2 records in this sitting.')).toBeVisible();
  expect((await move.check()).decision).toBe('allow');
});

test('an owner enters a record with evidence, and a deputy signs it', async ({
  page,
  desk,
  pageFor,
}, info) => {
  const { team, deputy, move } = await holdMoveWithDeputy(desk);
  const spreadsheet = {
    name: 'books.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from('account,fee\n4471,50.01\n'),
  };

  await signIn(page, team.owner);
  await page.goto('/sources/reconciliation');
  await expect(page.getByRole('region', { name: 'Contract' })).toContainText('If a push is lost');
  await expectAccessible(page);
  await page.keyboard.press('n');
  const form = page.getByRole('dialog');
  await form.getByLabel('Case', { exact: true }).fill(move.case);
  await expect(form.getByText('Yours replaces none of them')).toBeVisible();
  await form.getByLabel('Scope', { exact: true }).fill('A');
  await form.getByLabel('State').selectOption('Clear');
  await form.getByRole('button', { name: 'Copy its values' }).click();
  await form
    .getByRole('group', { name: 'difference' })
    .getByLabel('Value', { exact: true })
    .fill('0.00');
  await form.getByRole('button', { name: 'Remove exceptions' }).click();
  await form.getByLabel('Evidence').setInputFiles(spreadsheet);
  await expect(form.getByRole('button', { name: 'Remove books.csv' })).toBeVisible();
  await expectAccessible(page);

  await form.getByLabel('Version').fill('13');
  await form.getByRole('button', { name: 'Save the record' }).click();
  await expect(form.getByRole('alert')).toContainText(
    'Version 13 has arrived with different contents.',
  );
  await form.getByLabel('Version').clear();
  await form.getByRole('button', { name: 'Save the record' }).click();
  await expect(
    page.getByText('You wrote this version, so you cannot sign it. Ask Sam Deputy.').first(),
  ).toBeVisible();
  const address = page.url();

  const other = await pageFor(deputy);
  await other.goto(address);
  const [evidence] = await Promise.all([
    other.waitForEvent('download'),
    other.getByRole('link', { name: 'books.csv' }).click(),
  ]);
  expect(await readFile(await evidence.path())).toEqual(spreadsheet.buffer);
  await other.getByLabel('Your statement').fill('The spreadsheet agrees.');
  await other.getByRole('button', { name: /^Sign version 14/ }).click();
  await expect(other.getByText('Signed by Sam Deputy').first()).toBeVisible();
  expect((await move.check()).decision).toBe('allow');

  await other.goto(`${desk.url}/cases/${move.case}`);
  await other
    .getByRole('row', { name: /Version 14/ })
    .getByRole('link', { name: 'Signed' })
    .click();
  const files = [];
  for (const name of ['Download the receipt', 'Download the public keys']) {
    const [download] = await Promise.all([
      other.waitForEvent('download'),
      other.getByRole('link', { name }).click(),
    ]);
    files.push(info.outputPath(download.suggestedFilename()));
    await download.saveAs(files.at(-1));
  }
  await expectAccessible(other);
  const verified = await desk.cli(['verify', files[0], '--key', files[1]]);
  expect(verified).toMatchObject({ code: 0, stdout: expect.stringContaining('Sam Deputy') });
});

test('an owner passes a hold to a deputy', async ({ page, desk }) => {
  const { team, deputy, move } = await holdMoveWithDeputy(desk);
  await signIn(page, team.owner);
  await page.goto(`/holds/${(await move.holds())[0]?.id}`);

  await expect(page.getByRole('button', { name: 'Pass on' })).toBeVisible();
  await page.keyboard.press('p');
  await expect(page.getByRole('dialog').getByLabel('To')).toHaveValue(deputy.email);
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await move.check()).reasons).toMatchObject([{ owner: deputy.email }]);
});

test('an owner attests a silent source, for the operation that waits', async ({ page, desk }) => {
  const team = await declareCutover(desk);
  await ok(
    team.admin.put('/sources/weather', {
      domain: 'data-integrity',
      whenMissing: 'surface_to_owner',
    }),
  );
  await ok(team.admin.put('/actions/notify', { requires: [{ source: 'weather' }] }));
  const move = new Move(team);
  const { reasons } = await move.authorize({ action: 'notify' });
  await signIn(page, team.owner);
  await page.goto(`/holds/${reasons[0]?.hold}`);

  await page.getByRole('button', { name: 'Attest' }).click();
  await page.getByLabel('Evidence').fill('I rang the station.');
  await page.getByRole('dialog').getByLabel('State').selectOption('clear');
  await expectAccessible(page);
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await move.authorize({ action: 'notify' })).decision).toBe('allow');
});
