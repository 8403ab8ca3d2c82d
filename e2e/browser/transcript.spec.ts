import { readHandoffs, transcripts } from '../fixtures/airline-handoffs';
import { longTranscript, mixedTranscript } from '../fixtures/transcripts';
import { expectAccessible } from '../support/accessibility';
import { expect, signIn, test } from '../support/playwright';

test.use({ deskPer: 'file' });

const region = (page, name) => page.getByRole('region', { name, exact: true });

/** Opens every chip, and those within them. */
async function unfold(part) {
  const closed = part.locator('details:not([open]) > summary');
  await expect(async () => {
    await closed.evaluateAll((chips) => chips.forEach((chip) => chip.click()));
    await part.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
    expect(await closed.count()).toBe(0);
  }).toPass({ intervals: [0] });
}

/** The strings and numbers in a value, in order. */
function leaves(value) {
  return typeof value === 'object' && value
    ? Object.values(value).flatMap(leaves)
    : [String(value ?? '')];
}

test('the 14 airline handoffs appear, each tool result with its own call', async ({
  desk,
  page,
}) => {
  test.skip(transcripts.missing, transcripts.reason);
  test.slow();
  const handoffs = readHandoffs();
  const agent = await desk.key('agent');
  for (const { key, summary, traj } of handoffs) {
    const sent = { case: key, trigger: 'no_progress', summary, transcript: traj };
    expect((await agent.post('/escalations', sent)).body.warnings).toEqual([]);
  }

  await signIn(page, await desk.person('supervisor'));
  await page.goto('/escalations');
  await expect(region(page, 'Escalations').getByRole('listitem')).toHaveCount(14);

  for (const { key, summary, traj, uses } of handoffs) {
    await page.keyboard.press('j');
    await expect(page.getByRole('complementary', { name: 'Case' })).toContainText(key);
    await expect(page.getByRole('paragraph').filter({ hasText: summary })).toBeVisible();

    const transcript = region(page, 'Transcript');
    const spoken = traj.filter(({ role, content }) => content && /user|assistant/.test(role));
    await expect(transcript).toContainText(spoken.at(-1).content);
    await expect(transcript).toContainText(spoken[0].content);
    await expect(transcript).not.toContainText('Airline Agent Policy');
    // Its summary says that the customer "wants to cancel", and the ticket is already gone.
    if (summary.includes('$1,625')) {
      await expect(region(page, 'Tool calls that failed')).toContainText(
        /Went through.*cancel_reservation/,
      );
    }

    await transcript.getByRole('button', { name: /^Show system prompt/ }).click();
    await unfold(transcript);
    await transcript
      .getByText(/^Show all/)
      .evaluateAll((all) => all.forEach((each) => each.click()));
    const text = await transcript.textContent();
    for (const { content } of spoken) expect(text).toContain(content.trim());

    const shown = await transcript
      .locator('[role=group]')
      .evaluateAll((groups) =>
        groups.map((group) => [
          group.ariaLabel,
          ...[...group.querySelectorAll('dd [dir]')]
            .filter((each) => !each.closest('dt'))
            .map((each) => each.textContent),
        ]),
      );
    const parse = (result) => (/^[[{]/.test(result) ? JSON.parse(result) : result);
    expect(shown).toEqual(
      uses.map(({ name, args, result }) =>
        [name, ...leaves(args), ...leaves(parse(result))].filter(Boolean),
      ),
    );
  }
});

test('a supervisor reads every kind of part, sees a wrong amount, and pins the right one', async ({
  desk,
  page,
}) => {
  const { markup, transcript: sent } = mixedTranscript(`${desk.url}/remote`);
  const agent = await desk.key('agent');
  const { body } = await agent.post('/escalations', {
    case: 'mixed',
    trigger: 'policy_exception',
    summary: 'Order 12345678901234567890 cost $50.01.',
    transcript: sent,
    attempts: [{ outcome: 'partial', query: { orderId: markup }, result: markup.repeat(20) }],
    proposal: { action: 'refund', params: { amount: '50.01', currency: 'USD' } },
  });
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  await signIn(page, await desk.person('supervisor'));
  await page.goto(body.url);

  const check = region(page, 'Summary check');
  await expect(check).toContainText('In no fact, customer message or tool result: $50.01');
  await expect(check).toContainText('12345678901234567890 is in the result of get_order');
  await expect(region(page, 'Proposal').getByRole('mark').first()).toHaveText('$50.01');
  await expect(region(page, 'Proposal')).toContainText('Not found in the case');
  await expect(region(page, 'Tool calls that failed')).toContainText(
    'get_payment failed Billing is down',
  );
  await expect(page.getByRole('table', { name: 'What the agent tried' })).toContainText('Order id');

  const transcript = region(page, 'Transcript');
  await unfold(transcript);
  for (const text of [
    markup,
    'Image, not loaded',
    'File, not loadedorder.pdf',
    'The order comes first.',
    'Reasoning, withheld',
    'You have 30 days[1] to return it.',
    '[1] Returns',
    'Hologram, as it was sentTypehologramDepthdeep',
    'RefusedI cannot share that.',
  ]) {
    await expect(transcript).toContainText(text);
  }

  const values = region(page, 'Exact values');
  await values.getByRole('link', { name: '50.10 USD' }).press('Enter');
  const result = transcript.getByRole('group', { name: 'get_order' });
  await expect(result).toBeFocused();
  await expect(result.getByRole('mark')).toHaveText('50.10');
  await expectAccessible(page);

  await values.getByRole('button', { name: 'Pin Total 50.10 USD as a fact' }).click();
  await page.getByRole('dialog').getByLabel('Name').fill('Charged');
  await page.keyboard.press('Enter');
  await expect(region(page, 'Facts')).toContainText('$50.10');
  const { facts, messages } = (await agent.get('/cases/mixed')).body;
  expect(facts).toMatchObject([
    { value: '50.10', currency: 'USD', source: 'get_order', messageId: messages[4].id },
  ]);

  const isOwn = (url) => url.startsWith(desk.url) && !url.includes('/remote');
  expect(requested.filter((url) => !isOwn(url))).toEqual([]);
});

test('5,000 messages open folded, lead to any one, and stay put as more arrive', async ({
  desk,
  page,
}) => {
  const agent = await desk.key('agent');
  const { body } = await agent.post('/escalations', {
    case: 'long',
    trigger: 'no_progress',
    summary: 'It is about ord_7.',
    customer: { name: 'Anya Garcia' },
    transcript: longTranscript(),
  });
  await signIn(page, await desk.person('supervisor'));
  await page.goto(body.url);

  const transcript = region(page, 'Transcript');
  await expect(transcript.getByText('Answer 1249:')).toBeInViewport();
  expect(await transcript.getByRole('listitem').count()).toBeLessThan(20);

  const total = region(page, 'Exact values').getByRole('link', { name: '1007.10' });
  await total.click();
  const mark = transcript.getByRole('mark');
  await expect(mark).toBeInViewport();
  await transcript.getByRole('button', { name: /^Show 200 of [\d,]+ later/ }).click();
  await mark.scrollIntoViewIfNeeded();
  const place = await mark.boundingBox();

  const reply = page.getByRole('textbox', { name: /^Reply to/ });
  await reply.fill('Hello Anya');
  const news = page.waitForResponse(
    async (response) =>
      response.url().includes('/transcript?') && (await response.text()).includes('Anyone'),
  );
  await agent.post('/cases/long/messages', { items: [{ role: 'user', content: 'Anyone there?' }] });
  expect((await (await news).json()).messages).toHaveLength(1);
  await expect(transcript.locator('[aria-live]')).toHaveText(
    'New message from Anya. Anyone there?',
  );
  const pill = transcript.getByRole('button', { name: '1 new message' });
  await expect(pill).toBeInViewport();
  expect(await mark.boundingBox()).toEqual(place);
  await expect(reply).toBeFocused();
  await pill.click();
  await expect(transcript.getByText('Anyone there?', { exact: true })).toBeInViewport();

  // On a phone the values are in a drawer, which must get out of the way.
  await page.setViewportSize({ width: 390, height: 800 });
  await page.getByRole('button', { name: 'Case', exact: true }).click();
  const address = await total.getAttribute('href');
  await total.click();
  const result = transcript.getByRole('group', { name: 'get_order' });
  await expect(result).toBeFocused();
  await expect(mark).toBeInViewport();

  await page.goto(address);
  await expect(result).toBeFocused();
  await expect(result).toContainText('1007.10');
});
