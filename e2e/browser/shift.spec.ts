import { startSupportAgent } from '../fixtures/support-agent';
import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test } from '../support/playwright';

test.use({ deskPer: 'file' });

const transcriptOf = (page) => page.getByRole('region', { name: 'Transcript' });
const replyBox = (page) => page.getByRole('textbox', { name: 'Reply to Mei Brown' });

test('two supervisors work one queue with a live agent', async ({ desk, page: maya, pageFor }) => {
  await signIn(maya, await desk.person('supervisor', { name: 'Maya Okafor' }));
  const tom = await pageFor(await desk.person('supervisor', { name: 'Tom Achebe' }));
  const agent = await startSupportAgent(await desk.key('agent'), 'chat-7');
  // Before the page loads: a request made just after a route is added can slip past it.
  const slowRequests = [];
  await tom.route('**/claim', (request) => slowRequests.push(request));

  await test.step('the handoff reaches both', async () => {
    for (const page of [maya, tom]) await page.goto('/escalations');
    await agent.hear('I want a person.');
    for (const page of [maya, tom]) {
      await page.getByRole('link', { name: /Wants a person/ }).click();
      await expect(transcriptOf(page)).toContainText('I want a person.');
    }
  });

  await test.step('both claim, and the slower request loses', async () => {
    await tom.keyboard.press('c');
    await expect.poll(() => slowRequests).toHaveLength(1);
    await maya.keyboard.press('c');
    await expect(maya.getByText('Claimed by you')).toBeVisible();

    await slowRequests[0].continue();
    const toasts = tom.getByRole('region', { name: /Notifications/ });
    await expect(toasts).toContainText('Maya Okafor holds this escalation.');
    await expect(tom.getByText('Claimed by Maya Okafor')).toBeVisible();
    await expect(tom.getByRole('button', { name: 'Send' })).toBeDisabled();
  });

  await test.step('the agent stays silent, and the customer appears live', async () => {
    await agent.hear('I was charged $50.01 too much.');
    await expect(transcriptOf(maya)).toContainText('I was charged $50.01 too much.');
    expect(await agent.context()).toMatch(/stay silent/i);
  });

  await test.step('Maya transfers with a note', async () => {
    await maya.keyboard.press('t');
    await maya.getByRole('dialog').getByLabel('To').selectOption({ label: 'Tom Achebe · holds 0' });
    await maya.getByRole('dialog').getByLabel('Note').fill('Yours: it is a billing matter.');
    await maya.keyboard.press('ControlOrMeta+Enter');
    await expect(tom.getByText('Claimed by you')).toBeVisible();
    await expect(
      tom.getByRole('status').filter({ hasText: 'Maya Okafor passed this on' }),
    ).toContainText('Yours: it is a billing matter.');
  });

  await test.step('Tom replies, from a draft that outlives a reload', async () => {
    await tom.keyboard.press('r');
    await tom.keyboard.type('The $50.01 is on its way back.');
    await tom.reload();
    await expect(replyBox(tom)).toHaveValue('The $50.01 is on its way back.');

    agent.slowDown();
    await replyBox(tom).press('ControlOrMeta+Enter');
    await replyBox(tom).press('ControlOrMeta+Enter');
    await expect(transcriptOf(tom)).toContainText('Pending delivery');
    await expect(replyBox(tom)).toBeEmpty();
    agent.channel.release();
    await expect(transcriptOf(maya)).toContainText('on its way back.Delivered');
    await expectAccessible(tom);
  });

  await test.step('Tom hands back, and the agent goes on', async () => {
    await tom.keyboard.press('Escape');
    await tom.keyboard.press('h');
    await tom.getByLabel('Instructions for the agent').fill('Confirm the refund.');
    await tom.keyboard.press('ControlOrMeta+Enter');
    await expect.poll(() => agent.chat.at(-1)).toBe('Agent: I was told: Confirm the refund.');

    const context = await agent.context();
    expect(context).toContain('Confirm the refund.');
    expect(context).toMatch(/request for a person was met/);
    expect(context).not.toMatch(/stay silent|billing matter/i);
  });

  await test.step('the case bounces back to Tom', async () => {
    await agent.hear('No, give me that person again.');
    await tom.getByRole('link', { name: /Wants a person.*Bounced/ }).click();
    await expect(tom.getByText('Claimed by you')).toBeVisible();
    await expect(tom.getByRole('main')).toContainText('This case has bounced back.');
    await expect(maya.getByRole('link', { name: /Wants a person/ })).toContainText('Tom');
  });

  await agent.stop();
  expect(agent.chat).toEqual([
    'Customer: I want a person.',
    'Customer: I was charged $50.01 too much.',
    'Tom Achebe: The $50.01 is on its way back.',
    'Agent: I was told: Confirm the refund.',
    'Customer: No, give me that person again.',
  ]);
});

test('a snooze, a failed reply and the end of a shift', async ({ desk, page }) => {
  await signIn(page, await desk.person('supervisor'));
  const key = await desk.key('agent');
  const agent = await startSupportAgent(key, 'chat-8');
  const proposal = { action: 'refund', params: { amount: '740.00', currency: 'USD' } };
  const sent = { case: 'chat-8', trigger: 'policy_gap', customer: { name: 'Mei Brown' }, proposal };
  const { id, url } = (await key.post('/escalations', sent)).body;
  const escalation = async () => (await key.get(`/escalations/${id}`)).body;
  const dialog = page.getByRole('dialog');
  await page.goto(url);
  await expect(page.getByRole('button', { name: 'Claim' })).toBeVisible();

  await page.keyboard.press('s');
  await dialog.getByRole('button', { name: 'Snooze' }).click();
  await expect(page.getByRole('button', { name: 'Wake' })).toBeVisible();
  await agent.hear('Any news?');
  await expect(page.getByText('Claimed by you')).toBeVisible();

  // A note is never sent as a reply, and a slip onto Shift approves nothing.
  await expect(page.getByRole('button', { name: /^Approve/ })).toBeEnabled();
  await page.keyboard.press('i');
  await page.keyboard.type('She sounds upset.');
  await page.keyboard.press('ControlOrMeta+Shift+Enter');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(transcriptOf(page)).toContainText('Internal noteShe sounds upset.');
  expect((await escalation()).proposals).toMatchObject([{ status: 'pending' }]);

  agent.slowDown();
  await page.getByRole('button', { name: 'Reply', exact: true }).click();
  await page.keyboard.type('We waive it.');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(replyBox(page)).toBeEmpty();
  await page.keyboard.type('And one more');
  await page.getByRole('button', { name: 'Resolve' }).click();
  await expect(dialog).toContainText('Your reply has not been sent: “And one more”');
  await expect(dialog.getByRole('button', { name: 'Resolve' })).toBeDisabled();
  await page.keyboard.type('A godparent counts as family.');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(page.getByRole('button', { name: 'Reopen' })).toBeVisible();
  expect((await escalation()).answer).toBe('A godparent counts as family.');

  agent.channel.isUp = false;
  agent.channel.release();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('The chat is closed');
  agent.channel.isUp = true;
  await page.getByRole('button', { name: 'Send again' }).click();
  await expect(transcriptOf(page)).toContainText('We waive it.Delivered');

  await page.getByRole('link', { name: /^Mine/ }).click();
  await page.getByRole('button', { name: 'Hand over my shift' }).click();
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect.poll(escalation).toMatchObject({ status: 'open' });
  await agent.stop();
  expect(agent.chat).toHaveLength(2);
});
