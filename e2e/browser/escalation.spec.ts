import { refundEscalation } from '../fixtures/refund-escalation';
import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test } from '../support/playwright';

test.use({ deskPer: 'file' });

/** An agent escalates, and a supervisor opens what it sent. */
async function open({ desk, page }, changes = {}) {
  const agent = await desk.key('agent');
  const sent = { ...refundEscalation(test.info().testId), ...changes };
  const { id, url, proposal } = (await agent.post('/escalations', sent)).body;
  await signIn(page, await desk.person('supervisor', { name: 'Maya Okafor' }));
  await page.goto(url);
  await expect(page.getByText('Unclaimed', { exact: true }).last()).toBeVisible();
  await expect(page.getByRole('region', { name: 'Transcript' })).toBeVisible();
  return { agent, id, url, proposal, caseKey: sent.case };
}

test('a supervisor takes a handoff from its arrival to its end by keyboard', async ({
  desk,
  page,
}) => {
  await signIn(page, await desk.person('supervisor'));
  await page.goto('/escalations');
  await expect(page.getByText('No escalation has arrived yet')).toBeVisible();

  const agent = await desk.key('agent');
  const { id, proposal } = (await agent.post('/escalations', refundEscalation('order-4471'))).body;
  const decision = agent.get(`/proposals/${proposal.id}?wait=60`);
  const outcome = agent.get(`/escalations/${id}?wait=60`);
  await expect(page.getByRole('link', { name: /Refund \$740\.00 Policy exception/ })).toBeVisible();
  await page.keyboard.press('j');

  await expect(
    page.getByRole('heading', { name: 'Refund $740.00 for Anya Garcia?' }),
  ).toBeVisible();
  await expect(page.getByRole('complementary', { name: 'Case' })).toContainText(
    'Charged$740.00billing',
  );
  await expect(page.getByRole('row', { name: /Settlement/ })).toContainText('Failed');
  await expect(page.getByRole('row', { name: /Earlier refunds/ })).toContainText('found nothing');
  await expectAccessible(page);

  await page.keyboard.press('c');
  await expect(page.getByText('Claimed by you')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Approve $740.00' })).toBeEnabled();
  await page.keyboard.press('ControlOrMeta+Shift+Enter');
  expect((await decision).body).toMatchObject({ status: 'approved', params: { amount: '740.00' } });
  await expect(page.getByRole('region', { name: 'Proposal' })).toContainText('Approved');

  await page.keyboard.press('d');
  await page.getByLabel('Note for the agent').pressSequentially('Refunded in full.');
  await page.keyboard.press('ControlOrMeta+Enter');
  expect((await outcome).body).toMatchObject({ status: 'resolved', note: 'Refunded in full.' });
  await expect(page.getByText('Nobody is waiting for a person.')).toBeVisible();
});

test('an edit keeps its draft and its types, and no bare key approves it', async ({
  desk,
  page,
}) => {
  const { agent, proposal } = await open({ desk, page });
  await page.keyboard.press('e');
  await page.getByLabel('Items').fill('1');
  await page.getByLabel('Amount').fill('500,10');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('digits and a point');
  await page.getByLabel('Amount').fill('500.10');
  await page.keyboard.press('Enter');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.keyboard.press('e');
  await expect(page.getByLabel('Amount')).toHaveValue('500.10');
  await page.reload();
  await page.getByRole('button', { name: 'Edit' }).click();
  await page.getByRole('button', { name: 'Approve $500.10' }).click();

  await expect(page.getByRole('table', { name: 'Edited' })).toContainText('Amount740.00500.10');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'Refund $500.10 for Anya Garcia: approved',
  );
  expect((await agent.get(`/proposals/${proposal.id}`)).body.params).toEqual({
    ...refundEscalation('').proposal.params,
    amount: '500.10',
    items: 1,
  });
});

test('a rejection and a hand-back reach the agent with their words', async ({ desk, page }) => {
  const { agent, id } = await open({ desk, page });
  await page.keyboard.press('x');
  await page.getByLabel('Reason').fill('It was used.');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('h');
  await page.getByLabel('Instructions for the agent').fill('Offer a repair.');
  await page.keyboard.press('ControlOrMeta+Enter');

  expect((await agent.get(`/escalations/${id}?wait=60`)).body).toMatchObject({
    status: 'handed_back',
    note: 'Offer a repair.',
    proposals: [{ status: 'rejected', reason: 'It was used.' }],
  });
});

test('a colleague sees at once who holds it, and cannot decide', async ({
  desk,
  page,
  pageFor,
}) => {
  const { url } = await open({ desk, page });
  const colleague = await pageFor(await desk.person('supervisor'));
  await colleague.goto(url);
  await expect(colleague.getByRole('button', { name: 'Claim' })).toBeVisible();

  await page.getByRole('button', { name: 'Claim' }).click();
  await expect(colleague.getByText('Claimed by Maya Okafor')).toBeVisible();
  await expect(colleague.getByRole('button', { name: 'Approve $740.00' })).toBeDisabled();
});

test('a second press does not land on the next proposal', async ({ desk, page }) => {
  const { agent, id, caseKey } = await open({ desk, page });
  await agent.post('/escalations', {
    case: caseKey,
    trigger: 'policy_gap',
    proposal: { action: 'voucher' },
  });
  await expect(page.getByRole('region', { name: 'Other proposals' })).toContainText('Voucher');

  await expect(page.getByRole('button', { name: 'Approve $740.00' })).toBeEnabled();
  await page.keyboard.press('ControlOrMeta+Shift+Enter');
  await expect(page.getByRole('region', { name: 'Proposal', exact: true })).toContainText(
    'Approved',
  );
  await page.keyboard.press('ControlOrMeta+Shift+Enter');
  await page.keyboard.press('n');

  await expect(page.getByRole('heading', { name: 'Voucher for Anya Garcia?' })).toBeVisible();
  const { proposals } = (await agent.get(`/escalations/${id}`)).body;
  expect(proposals.map(({ status }) => status)).toEqual(['approved', 'pending']);
});

test('news that arrives while resolving is shown before it can be finished', async ({
  desk,
  page,
}) => {
  const { agent, id, caseKey } = await open({ desk, page });
  const dialog = page.getByRole('dialog');
  await page.keyboard.press('d');
  await expect(dialog).toContainText('Not decided: Refund $740.00');
  await agent.post('/escalations', {
    case: caseKey,
    trigger: 'customer_request',
    summary: 'She is back.',
  });

  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(dialog.getByRole('alert')).toContainText('has changed since you saw it');
  await expect(dialog).toContainText('She is back.');
  await page.keyboard.press('ControlOrMeta+Enter');
  expect((await agent.get(`/escalations/${id}?wait=60`)).body.status).toBe('resolved');
});

test('markup stays text, and what could not be read is shown', async ({ desk, page }) => {
  const markup = '<img src="/nothing.png" onerror="alert(1)"> **bold**';
  const transcript = [{ role: 'user', content: markup }];
  await open({ desk, page }, { summary: markup, transcript, facts: 'owes $50.01' });

  await expect(page.getByRole('region', { name: 'Transcript' })).toContainText(markup);
  await expect(page.getByRole('main').locator('img')).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'Could not be read' })).toContainText(
    'owes $50.01',
  );
});
