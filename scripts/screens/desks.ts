import { declareCutover, ok } from '@/e2e/fixtures/migration';
import { wholeCase } from '@/e2e/fixtures/whole-case';
import type { TestDesk, TestPerson } from '@/e2e/support/desk';
import { startReceiver } from '@/e2e/support/receivers';
import { seedDemo } from '@/prisma/demo';

/** Someone with every role, who owns every domain. */
async function everyone(desk: TestDesk, name: string): Promise<TestPerson> {
  const person = await desk.person(['admin', 'supervisor', 'owner', 'reviewer', 'qa_lead'], {
    name,
  });
  const { db } = desk.context();
  const owner = { email: person.email, role: 'owner', position: 99 } as const;
  await db.domainMember.createMany({
    data: (await db.domain.findMany()).map(({ key }) => ({ ...owner, domainKey: key })),
  });
  return person;
}

const long = 'wunderbarlangeswort'.repeat(4);

/** Each fills an empty desk, and gives the person who looks at it. */
export const fillings: Record<string, (desk: TestDesk) => Promise<TestPerson>> = {
  empty: (desk) => everyone(desk, 'Ada Example'),

  async ordinary(desk) {
    await seedDemo(desk.context());
    return everyone(desk, 'Ada Example');
  },

  async long(desk) {
    const team = await declareCutover(desk);
    const { key } = await wholeCase(desk, team, long);
    const claims = [1, 2].map((value) => ({
      topic: `${long} again`,
      statement: long.repeat(3),
      value: `${long}${value}`,
      grade: 'extracted',
      source: { name: `${long}${value}`, excerpt: long },
    }));
    await ok(team.agent.post(`/cases/${key}/claims`, { items: claims }));
    await ok(
      team.agent.post('/documents', {
        documents: [
          {
            id: long,
            documentType: long,
            extractor: long,
            fields: [{ name: long, value: long.repeat(5), confidence: 0.5, truth: long }],
          },
        ],
      }),
    );
    await desk.key('agent', { name: long });
    const receiver = await startReceiver();
    await ok(
      team.admin.post('/subscriptions', {
        name: long,
        url: receiver.url,
        eventTypes: ['escalation'],
      }),
    );
    await ok(team.agent.post('/escalations', { case: key, trigger: 'no_progress' }));
    return everyone(desk, long);
  },
};
