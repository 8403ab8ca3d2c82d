import { beforeAll, expect, it } from 'vitest';
import { DAY, later } from '@/lib/core/time';
import { climbOverdue } from '@/lib/escalations/queue/climb-overdue';
import { transact } from '@/lib/events/transact';
import { createEscalation } from '@/lib/escalations/create-escalation';
import { refundWindow } from '../fixtures/claims';
import { declareCutover, exception, Move, ok } from '../fixtures/migration';
import { newCase, receiver } from '../fixtures/sdk';
import { startMailServer } from '../support/receivers';
import { setUpDesk, type TestKey, type TestPerson } from '../support/vitest';

const desk = setUpDesk();
let admin: TestPerson;
let agent: TestKey;
let [maya, tom]: TestPerson[] = [];
let smtp: Awaited<ReturnType<typeof startMailServer>>;
let mailPath: string;

beforeAll(async () => {
  [admin, agent, maya, tom] = [
    await desk.person('admin'),
    await desk.key('agent'),
    await desk.person('supervisor'),
    await desk.person('supervisor'),
  ];
  smtp = await startMailServer();
  const server = {
    channel: 'email',
    url: smtp.url,
    from: 'desk@example.com',
    user: 'desk',
    password: smtp.password,
  };
  mailPath = `/subscriptions/${(await ok(admin.post('/subscriptions', server))).id}`;
  return smtp.close;
});

const escalate = (more = {}) =>
  ok(agent.post('/escalations', { case: newCase(), trigger: 'no_progress', ...more }));

/** Who has had mail about a case, and under which headings. */
function mailAbout(key: string): string[] {
  return smtp.mails
    .flatMap(({ envelope, text }) =>
      text
        .split(/\r?\n/)
        .filter((line) => line.endsWith(`: ${key}`))
        .map((line) => `${envelope} ${line.split(':')[0]}`),
    )
    .sort();
}

async function slackFor(settings: object) {
  const to = await receiver(200);
  await ok(admin.post('/subscriptions', { channel: 'slack', url: to.url, ...settings }));
  return {
    ...to,
    headings: () =>
      to.requests.flatMap(({ body }) =>
        JSON.parse(body).blocks.flatMap(({ text }) => text?.text.split(':')[0] ?? []),
      ),
  };
}

it('tells each person of new, assigned and overdue work as they have chosen, with a link', async () => {
  const [channel, toms] = [
    await slackFor({ topics: ['overdue'] }),
    await slackFor({ person: tom.email }),
  ];
  expect(
    await ok(tom.put('/me/notifications', { email: ['assigned'], slack: ['overdue', 'new'] })),
  ).toEqual({
    email: ['assigned'],
    slack: ['new', 'overdue'],
    available: { email: true, slack: true },
  });
  expect((await ok(maya.get('/me/notifications'))).available).toEqual({
    email: true,
    slack: false,
  });

  const { id, url, case: key } = await escalate();
  await ok(maya.post(`/escalations/${id}/claim`));
  await ok(maya.post(`/escalations/${id}/transfer`, { to: tom.id, note: 'Yours.' }));
  await climbOverdue(desk.context({ now: later(new Date(), 30 * DAY) }));

  await expect
    .poll(() => mailAbout(key))
    .toEqual(
      [
        `${maya.email} Escalation overdue`,
        `${maya.email} New escalation`,
        `${tom.email} Escalation assigned`,
      ].sort(),
    );
  await expect.poll(toms.headings).toEqual(['New escalation', 'Escalation overdue']);
  await expect.poll(channel.headings).toEqual(['Escalation overdue']);
  expect(smtp.mails[0]).toMatchObject({
    user: 'desk',
    from: { address: 'desk@example.com' },
    text: expect.stringContaining(url),
  });
  expect(channel.requests[0].body).toContain(`<${url}|Open in Holdpoint>`);
});

it('tells a hold’s owner, a conflict’s judge and a team, and nobody else', async () => {
  const team = await declareCutover(desk);
  const move = await Move.ready(team);
  await move.reconcile('A', 13, exception);
  await ok(
    agent.post(`/cases/${move.case}/claims`, {
      items: [30, 14].map((days) => refundWindow(days, { domain: 'launch' })),
    }),
  );
  const lena = await desk.person('supervisor');
  await ok(admin.put('/teams/vip', { name: 'VIP', members: [lena.email] }));
  await ok(admin.put('/routing-rules', { items: [{ tag: 'vip', team: 'vip' }] }));
  await escalate({ case: move.case, tags: ['vip'] });

  await expect
    .poll(() => mailAbout(move.case))
    .toEqual(
      [
        `${team.owner.email} New hold`,
        `${team.launchOwner.email} Conflict to rule on`,
        `${lena.email} New escalation`,
      ].sort(),
    );
  expect(smtp.mails.find(({ text }) => text.includes(`New hold: ${move.case}`)).text).toContain(
    exception.summary,
  );
});

it('lets no customer ping a channel, forge a link or alter a header', async () => {
  const channel = await slackFor({});
  const words =
    '<!channel> @here <@U1> <https://evil.example|Open> &amp;\r\nBcc: thief@example.com\r\n.\r\nRCPT TO:<thief@example.com>';
  await escalate({ case: '<!everyone> =?utf-8?q?=0ABcc:_x?=\u2028To: thief', summary: words });

  await expect.poll(() => channel.requests).toHaveLength(1);
  const { text, blocks } = JSON.parse(channel.requests[0].body);
  expect(blocks[0].text).toMatchObject({
    type: 'plain_text',
    text: expect.stringContaining('&lt;!channel&gt;'),
  });
  expect(`${text} ${blocks[0].text.text}`.replace(`<${desk.url}`, '')).not.toMatch(/<|@\w/);

  const mine = () =>
    smtp.mails.find(
      (mail) => mail.text.includes('evil.example') && mail.envelope[0] === maya.email,
    );
  await expect.poll(mine).toBeDefined();
  expect(mine()).toMatchObject({
    envelope: [maya.email],
    to: [{ address: maya.email }],
    subject: expect.not.stringMatching(/[\r\n]/),
  });
  expect(
    mine()
      .headers.map(({ key }) => key)
      .sort(),
  ).toEqual([
    'auto-submitted',
    'content-transfer-encoding',
    'content-type',
    'date',
    'from',
    'message-id',
    'mime-version',
    'subject',
    'to',
  ]);
  expect(mine().html).toBeUndefined();
});

it('makes one message of a burst, and loses none of it to an address that is refused', async () => {
  await desk.person('supervisor', { email: 'gone@example.com' });
  const channel = await slackFor({});
  const keys = Array.from({ length: 25 }, newCase);
  await transact(desk.context({ actor: agent.actor }), async (tx) => {
    for (const key of keys) await createEscalation(tx, { case: key, trigger: 'no_progress' });
  });

  await expect.poll(channel.headings).toHaveLength(25);
  expect(channel.requests.map(({ body }) => JSON.parse(body).blocks.length)).toEqual([40, 10]);
  await expect
    .poll(() => keys.filter((key) => mailAbout(key).includes(`${maya.email} New escalation`)))
    .toEqual(keys);
  await expect
    .poll(async () => (await ok(admin.get(`${mailPath}/deliveries?status=pending`))).items[0])
    .toMatchObject({ to: 'gone@example.com', lastResult: 'the server answered 550 to RCPT TO' });
});

it('tests the mail server on whoever asks, and keeps a password only for the same server', async () => {
  await ok(admin.patch(mailPath, { name: 'Mail' }));
  expect((await ok(admin.post(`${mailPath}/test`))).delivered).toBe(true);
  expect(smtp.mails.find(({ envelope }) => envelope[0] === admin.email).subject).toBe(
    '[Holdpoint] Test message',
  );

  expect((await admin.patch(mailPath, { url: 'smtp://127.0.0.1:9' })).body.errors).toMatchObject([
    { pointer: '/password' },
  ]);
  expect(
    (await admin.post('/subscriptions', { channel: 'email', url: smtp.url, from: 'a@example.com' }))
      .status,
  ).toBe(409);
  await ok(admin.patch(mailPath, { password: 'wrong' }));
  expect((await ok(admin.post(`${mailPath}/test`))).result).toMatch(/535 to AUTH/);
  await ok(admin.patch(mailPath, { enabled: false }));
});
