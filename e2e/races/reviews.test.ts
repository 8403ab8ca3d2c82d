import { beforeAll, expect, test } from 'vitest';
import { accuracy, allCorrect, ask, extractions, pixel, send } from '../fixtures/documents';
import { reviewOnce, reviewTwice, submit, take, wrongTotal } from '../fixtures/documents';
import { declare, invoice } from '../fixtures/invoices';
import { setUpDesk, type TestKey, type TestPerson } from '../support/vitest';

const desk = setUpDesk();
let agent: TestKey;
let lead: TestPerson;
beforeAll(async () => {
  agent = await desk.key('agent');
  lead = await desk.person('qa_lead');
});

function times<Result>(count: number, run: (n: number) => Promise<Result>): Promise<Result[]> {
  return Promise.all(Array.from({ length: count }, (_, n) => run(n)));
}

test('twenty reviewers on both queues review each document exactly once', async () => {
  const reviewers = await times(20, () => desk.person('reviewer'));
  await reviewOnce(desk, 'shared');
  await send(agent, ...extractions(60, 'shared'));

  const reviewed: string[] = [];
  await Promise.all(
    reviewers.map(async (reviewer, n) => {
      for (;;) {
        const { review } = await ask(reviewer, n % 2 ? 'risk' : 'sample', 'shared');
        if (!review) return;
        reviewed.push((await submit(reviewer, review)).document.id);
      }
    }),
  );

  expect(reviewed).toHaveLength(60);
  expect(new Set(reviewed).size).toBe(60);
  expect((await accuracy(lead)).overall.labels).toBe(120);
  expect(await desk.context().db.sample.count({ where: { turnAt: null } })).toBe(0);
});

test('one person asking ten times at once gets one lease, and submits it once', async () => {
  await send(agent, ...extractions(10, 'eager'));
  const ids = new Set((await times(10, () => take(lead, 'risk', 'eager'))).map(({ id }) => id));
  expect(ids.size).toBe(1);

  const path = `/reviews/${[...ids].join()}/submit`;
  const replies = await times(10, () => lead.post(path, { fields: allCorrect }));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, ...Array(9).fill(409)]);
});

test('the same batch, eight times at once and in either order, is stored once', async () => {
  const batch = [...extractions(50, 'left'), ...extractions(50, 'right')].map((each, n) => ({
    ...each,
    case: `case-${n % 7}`,
  }));
  const replies = await times(8, (n) => send(agent, ...(n % 2 ? batch : batch.toReversed())));

  const answers = replies.flatMap(({ documents }) => documents);
  expect(answers).toHaveLength(800);
  expect(answers.filter(({ duplicate }) => !duplicate)).toHaveLength(100);
  expect(await desk.context().db.review.count({ where: { documentType: 'left' } })).toBe(50);
});

test('of the same ids under different types, one sending wins each', async () => {
  const batch = extractions(50, 'contested');
  const replies = await times(6, (n) =>
    send(
      agent,
      ...(n % 2 ? batch : batch.toReversed()).map((each) => ({
        ...each,
        documentType: `type-${n}`,
      })),
    ),
  );

  expect(replies.flatMap(({ documents }) => documents)).toHaveLength(50);
  expect(replies.flatMap(({ errors }) => errors)).toHaveLength(250);
});

test('one file, attached several times at once, is stored once', async () => {
  await send(agent, ...extractions(2, 'paged'));
  const replies = await times(8, (n) => agent.put(`/documents/paged-${n % 2}/file`, pixel));

  expect(replies.map(({ status }) => status)).toEqual(Array(8).fill(200));
  expect(await desk.context().db.fileChunk.count()).toBe(1);
});

test('twenty reviewers who each set the next one aside still never share a document', async () => {
  const reviewers = await times(20, () => desk.person('reviewer'));
  await reviewOnce(desk, 'eyed');
  await send(agent, ...extractions(50, 'eyed'));

  const reviewed: string[] = [];
  await Promise.all(
    reviewers.map(async (reviewer, n) => {
      const asked = { queue: n % 2 ? 'risk' : 'sample', documentType: 'eyed', ahead: true };
      for (;;) {
        const { review } = (await reviewer.post('/reviews/next', asked)).body;
        if (!review) return;
        reviewed.push((await submit(reviewer, review)).document.id);
      }
    }),
  );
  expect(reviewed.sort()).toEqual(
    extractions(50, 'eyed')
      .map(({ id }) => id)
      .sort(),
  );
});

test('of an undo and several amendments to one revision, one wins', async () => {
  const reviewer = await desk.person('reviewer');
  await send(agent, ...extractions(1, 'fought'));
  const { id } = await submit(reviewer, await take(reviewer, 'risk', 'fought'));

  const replies = await times(8, (n) =>
    n % 4 === 0
      ? reviewer.post(`/reviews/${id}/undo`)
      : lead.post('/documents/fought-0/amend', {
          reason: 'Misread',
          revision: 1,
          fields: [{ name: 'total', verdict: 'corrected', value: `${n}` }],
        }),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([200, ...Array(7).fill(409)]);
  expect((await agent.get('/documents/fought-0')).body.revision).toBe(2);
});

test('each sample gets exactly one second review, and nobody reviews one twice', async () => {
  const reviewers = await times(10, () => desk.person('reviewer'));
  await reviewTwice(desk, 'twice');
  await send(agent, ...extractions(30, 'twice'));

  const looks: string[][] = [];
  async function drain(reviewer: TestPerson, n: number): Promise<void> {
    const asked = { queue: 'sample', documentType: 'twice', ahead: n % 2 === 0 };
    for (;;) {
      const { review } = (await reviewer.post('/reviews/next', asked)).body;
      if (!review) return;
      await submit(reviewer, review, n % 3 ? allCorrect : wrongTotal);
      looks.push([review.document.id, reviewer.id]);
    }
  }
  await Promise.all(reviewers.map(drain));
  // The last to finish may have left a second review for those who had stopped.
  await Promise.all(reviewers.map(drain));

  const ids = extractions(30, 'twice').flatMap(({ id }) => [id, id]);
  expect(looks.map(([id]) => id).sort()).toEqual(ids.sort());
  expect(new Set(looks.map(String)).size).toBe(60);
  const { overall } = (await lead.get('/agreement?documentType=twice')).body;
  expect(overall).toMatchObject({ documents: 30, pairs: 60, pending: 0 });
});

test('undoing first reviews while their seconds are submitted leaves no dispute behind', async () => {
  const [ana, ben] = [await desk.person('reviewer'), await desk.person('reviewer')];
  const { db } = desk.context();

  for (let round = 0; round < 6; round += 1) {
    const [hers, his] = [`hers-${round}`, `his-${round}`];
    for (const type of [hers, his]) {
      await reviewTwice(desk, type);
      await send(agent, ...extractions(1, type));
    }
    const byAna = await submit(ana, await take(ana, 'sample', hers));
    const byBen = await submit(ben, await take(ben, 'sample', his));
    const second = await take(lead, 'sample', hers);
    // Ana holds the second review of what Ben undoes, which she sets aside as she undoes her own.
    await take(ana, 'sample', his);

    const [submitted, ...undone] = await Promise.all([
      lead.post(`/reviews/${second.id}/submit`, { fields: wrongTotal }),
      ana.post(`/reviews/${byAna.id}/undo`),
      ben.post(`/reviews/${byBen.id}/undo`),
    ]);
    expect([200, 409]).toContain(submitted.status);
    expect(undone.map(({ status }) => status)).toEqual([200, 200]);

    const ofRound = { documentType: { in: [hers, his] } };
    const pending = await db.review.findMany({ where: { ...ofRound, status: 'pending' } });
    expect(pending.map(({ kind }) => kind)).toEqual(['first', 'first']);
    expect(await db.sample.count({ where: { ...ofRound, disputedAt: { not: null } } })).toBe(0);
  }
});

test('of eight documents with one duplicate key, sent at once, seven are repeats', async () => {
  await declare(lead, 'keyed');
  const replies = await times(8, (n) => send(agent, invoice(`k${n}`, 'keyed', { number: '1' })));

  const earlier = replies.flatMap(({ documents }) => documents[0]?.reasons[0]?.earlier?.id ?? []);
  expect(earlier).toHaveLength(7);
  expect(new Set(earlier).size).toBe(1);
});

test('of six changes to one version of a type’s rules, one is saved', async () => {
  const { version } = (await declare(lead, 'edited')).body;
  const replies = await times(6, (n) => declare(lead, 'edited', { version, repeatKey: [`f${n}`] }));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, ...Array(5).fill(409)]);
});
