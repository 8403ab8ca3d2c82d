import { beforeAll, describe, expect, test } from 'vitest';
import { DOCUMENTS_A_PAGE } from '@/lib/documents/document-types/catch-up';
import { putType } from '@/lib/documents/document-types/put-type';
import {
  type DocumentTypeView,
  rulesChange,
  type Trial,
} from '@/lib/documents/document-types/schema';
import { receiveDocuments } from '@/lib/documents/receive-documents';
import type { DocumentView, ReceivedBatch } from '@/lib/documents/schema';
import type { EventView } from '@/lib/events/schema';
import { transact } from '@/lib/events/transact';
import { accuracy, extraction, send, stopSampling, submit, take } from '../fixtures/documents';
import { declare, invoice, invoiceRules, setThresholds } from '../fixtures/invoices';
import { type HttpClient, setUpDesk, type TestKey, type TestPerson } from '../support/vitest';

const desk = setUpDesk();
let agent: TestKey;
let lead: TestPerson;
beforeAll(async () => {
  agent = await desk.key('agent');
  lead = await desk.person(['qa_lead', 'admin']);
});

const read = async (reader: HttpClient, path: string): Promise<DocumentView> =>
  (await reader.get<DocumentView>(`/documents/${path}`)).body;
const readType = async (name: string): Promise<DocumentTypeView> =>
  (await agent.get<DocumentTypeView>(`/document-types/${name}`)).body;
const events = async (reader: HttpClient, type: string): Promise<EventView[]> =>
  (await reader.get<{ items: EventView[] }>(`/events?type=${type}&limit=200`)).body.items;
const codes = ({ documents }: ReceivedBatch): string[] =>
  documents.map(({ route, reasons }) => reasons.map(({ code }) => code).join() || route);
const earlierOf = ({ documents }: ReceivedBatch): (string | undefined)[] =>
  documents.map(({ reasons }) => reasons.find(({ code }) => code === 'repeat')?.earlier?.id);

describe('a document', () => {
  const name = { name: 'name', value: 'Zoë', span: { start: 2, end: 5 } };
  const texted = { sourceText: '😀 Zoë', dueAt: '2027-01-31', fields: [name] };

  test('brings its text, spans and due date, and hears of what is not kept', async () => {
    const batch = await send(
      agent,
      { ...extraction('text', 'letter', texted), notes: 1, fields: [{ ...name, score: 1 }] },
      extraction('past', 'letter', { ...texted, sourceText: '😀Zoë' }),
      extraction('none', 'letter', { fields: [name] }),
      extraction('soon', 'letter', { dueAt: 'next week' }),
      extraction('text', 'letter', { ...texted, dueAt: '2027-02-01' }),
    );
    expect(batch).toMatchObject({
      documents: [{ id: 'text' }],
      warnings: [{ index: 0, detail: expect.stringContaining('"notes" and "fields[].score"') }],
      errors: ['4 code points', 'Send the text', '/dueAt', 'other content'].map((words) => ({
        detail: expect.stringContaining(words),
      })),
    });
    expect(await read(agent, 'text')).toMatchObject({
      ...texted,
      dueAt: '2027-01-31T00:00:00.000Z',
    });
  });

  test('that was stored without them is a duplicate, whatever they hold', async () => {
    const bare = { id: 'bare', documentType: 'letter', fields: [{ name: 'name', value: 'Zoë' }] };
    await send(agent, bare);
    const stored = await desk.context().db.document.findFirstOrThrow({ where: { key: 'bare' } });
    expect(stored.contentDigest).toBe(
      'a3eac8f015b4e84ccbeb0d45d14c70cb515fbc2e45d06df1f9303cb4ae3392ca',
    );

    const warning = { detail: expect.stringContaining('stays as it was') };
    expect(await send(agent, { ...bare, ...texted }, { ...bare, dueAt: 7 })).toMatchObject({
      documents: [{ duplicate: true }, { duplicate: true }],
      warnings: [warning, warning],
      errors: [],
    });
  });
});

describe('rules', () => {
  test('are declared before first sight, recorded, and kept from lost updates', async () => {
    const { body: first } = await declare(await desk.key('admin'), 'a/b');
    expect(first).toMatchObject({ name: 'a/b', documents: 0, segments: [] });
    expect((await declare(lead, 'a/b', first)).body.version).toBe(first.version);

    await declare(lead, 'a/b', { ...first, repeatKey: [] });
    expect(await declare(lead, 'a/b', first)).toMatchObject({ status: 409 });
    const recorded = (await events(lead, 'document_type')).filter(
      ({ data }) => data?.name === 'a/b',
    );
    expect(recorded).toMatchObject([
      { summary: expect.stringContaining('declared the type a/b'), data: { before: null } },
      { data: { before: { repeatKey: ['supplier', 'number'] }, after: { repeatKey: [] } } },
    ]);
  });

  test.each([
    [{ fields: [{ segment: 'a[1]' }, { segment: 'a[2]' }] }, '/fields/1'],
    [{ fields: [{ segment: 'a', dateOrder: 'dmy' }] }, '/fields/0'],
    [{ fields: [{ segment: 'a', requried: true }] }, '/fields/0'],
    [{ checks: invoiceRules.checks }, '/checks/0'],
    [{ repeatKey: ['items[].amount'] }, '/repeatKey/0'],
  ])('%j are refused', async (rules, pointer) => {
    const reply = await lead.put('/document-types/refused', rules);
    expect(reply).toMatchObject({ status: 422, body: { errors: [{ pointer }] } });
  });

  test('score stored labels again, both ways, and new ones as they come', async () => {
    const labelled = (id: string): unknown =>
      extraction(id, 'scored', { fields: [{ name: 'total', value: '€9', truth: '9.00' }] });
    const estimateOf = async (basis: string): Promise<number | null | undefined> => {
      const { types } = await accuracy(lead, `basis=${basis}`);
      return types.find(({ documentType }) => documentType === 'scored')?.accuracy.estimate;
    };
    await send(agent, ...Array.from({ length: DOCUMENTS_A_PAGE }, (_, n) => labelled(`s${n}`)));
    await send(agent, extraction('drawn', 'scored'));
    await submit(lead, await take(lead, 'sample', 'scored'), [
      { name: 'total', verdict: 'corrected', value: '9' },
      { name: 'date', verdict: 'correct' },
    ]);

    await declare(lead, 'scored', { fields: [{ segment: 'total', kind: 'money' }] });
    await send(agent, labelled('late'));
    await expect.poll(() => readType('scored')).toMatchObject({ catchingUp: false });
    expect([await estimateOf('validation'), await estimateOf('production')]).toEqual([1, 1]);

    await declare(lead, 'scored', {});
    await expect.poll(() => readType('scored')).toMatchObject({ catchingUp: false });
    expect([await estimateOf('validation'), await estimateOf('production')]).toEqual([0, 0.5]);
  });

  test('can be tried first, without naming a pending sample to a reviewer', async () => {
    await send(agent, invoice('t1', 'tried'), invoice('t2', 'tried', { total: '181.00' }));
    const attempt = async (who: HttpClient): Promise<Trial> =>
      (await who.post<Trial>('/document-types/tried/trial', invoiceRules)).body;

    expect(await attempt(lead)).toEqual({ tried: 2, stopped: 1, examples: [] });
    expect((await attempt(await desk.key('admin'))).examples).toMatchObject([
      { document: { id: 't2' }, reasons: [{ code: 'failed_check' }] },
    ]);
    const { checks, segments } = await readType('tried');
    expect(checks).toEqual([]);
    expect(segments).toContainEqual({ segment: 'total', examples: ['181.00', '118.00'] });
  });
});

describe('routing', () => {
  test('accepts a document only when nothing objects, and tells downstream', async () => {
    await stopSampling(desk, 'routed');
    await declare(lead, 'routed');
    await setThresholds(lead, 'routed', 0.95);
    const withTotalAt = (id: string, confidence?: number): unknown => {
      const { fields, ...rest } = invoice(id, 'routed');
      const changed = fields.map((each) =>
        each.name === 'total' ? { ...each, confidence } : each,
      );
      return { ...rest, fields: changed };
    };

    const batch = await send(
      agent,
      invoice('good', 'routed'),
      { ...invoice('flag', 'routed'), flags: ['smudged'] },
      invoice('sum', 'routed', { total: '181.00' }),
      invoice('gap', 'routed', { number: null }),
      invoice('kind', 'routed', { total: '1l8.00' }),
      invoice('again', 'routed', { number: 'good' }),
      withTotalAt('low', 0.949),
      withTotalAt('unsure'),
      invoice('more', 'routed', { iban: 'DE02' }),
      { ...invoice('other', 'routed'), extractor: 'v2' },
      { ...invoice('empty', 'routed'), fields: [] },
    );
    expect(codes(batch)).toEqual([
      'accepted',
      'flagged',
      'failed_check',
      'missing_field',
      'wrong_kind',
      'repeat',
      'below_threshold',
      'no_confidence',
      'no_threshold',
      'no_threshold',
      'missing_field,no_fields',
    ]);
    expect(batch.documents.slice(6, 9).map(({ reasons }) => reasons[0]?.fields)).toEqual([
      ['total'],
      ['total'],
      ['iban'],
    ]);
    expect((await take(lead, 'risk', 'routed')).document.id).toBe('sum');
    expect((await events(agent, 'documents.accepted')).at(-1)?.data).toMatchObject({
      documents: [{ id: 'good', fields: { 2: { finalValue: '118.00', checked: false } } }],
    });

    await setThresholds(lead, 'routed', null, ['total']);
    expect(codes(await send(agent, invoice('after', 'routed')))).toEqual(['no_threshold']);
    expect(await read(lead, 'good')).toMatchObject({
      status: 'accepted',
      fields: { 2: { name: 'total', finalValue: '118.00', threshold: 0.95 } },
    });
    const changes = [{ segment: 'total', confidence: 0.5, seen: 0.95 }];
    expect((await lead.post('/document-types/routed/thresholds', { changes })).status).toBe(409);
  });

  test('hides an accepted sample from reviewers, and counts its errors as escaped', async () => {
    await declare(lead, 'blind', {});
    await setThresholds(lead, 'blind', 0.85, ['total', 'date']);
    const sure = [{ name: 'total', value: '9.00', confidence: 0.99 }];
    const pair = [extraction('sure', 'blind', { fields: sure }), extraction('doubtful', 'blind')];

    for (const batch of [await send(lead, pair[0]), await send(lead, ...pair)]) {
      expect(new Set(codes(batch))).toEqual(new Set(['review']));
    }
    expect(codes(await send(agent, ...pair))).toEqual(['accepted', 'below_threshold']);
    expect(await read(agent, 'sure?wait=60')).toMatchObject({ status: 'accepted' });
    expect(JSON.stringify(await read(lead, 'sure'))).not.toMatch(/accepted|threshold|0\.99/);

    expect(await events(lead, 'documents.accepted')).toEqual([]);
    expect((await events(agent, 'documents.accepted')).slice(-2)).toMatchObject([
      { data: { documents: [{ id: 'sure' }] } },
      { data: { documents: [] } },
    ]);

    for (let done = 0; done < pair.length; done++) {
      const review = await take(lead, 'sample', 'blind');
      const { fields } = review.document;
      await submit(
        lead,
        review,
        fields.map(({ name }) => ({ name, verdict: 'invented' })),
      );
    }
    const { types } = await accuracy(lead);
    expect(types.find(({ documentType }) => documentType === 'blind')).toMatchObject({
      accuracy: { labels: 3 },
      escape: { estimate: 1, labels: 1 },
    });
  });
});

describe('a repeat', () => {
  test('is told by kind, whatever its case and spacing, and only of another document', async () => {
    await declare(lead, 'twice', { ...invoiceRules, repeatKey: ['number', 'total'] });
    const truth = { name: 'vat', truth: '0' };
    const { fields } = invoice('set', 'twice', { number: 'A 1' });
    const batch = await send(
      agent,
      { id: 'set', documentType: 'twice', fields: [...fields, truth] },
      invoice('one', 'twice', { number: 'A 1' }),
      invoice('two', 'twice', { number: 'a1', total: '€118' }),
      { ...invoice('one', 'twice', { number: 'A 1' }), extractor: 'v2' },
      invoice('blank-1', 'twice', { number: ' ' }),
      invoice('blank-2', 'twice', { number: ' ' }),
      invoice('elsewhere', 'once', { number: 'A 1' }),
    );
    expect(
      earlierOf(batch)
        .map((id) => id ?? '-')
        .join(' '),
    ).toBe('- - one - - - -');
  });

  test('names the first of its batch, whatever the order of their ids', async () => {
    const copy = (id: string): object => invoice(id, 'ordered', { number: '1' });
    await declare(lead, 'ordered');
    await send(agent, copy('z'), copy('y'));
    const batch = await send(agent, copy('x'), { ...copy('y'), extractor: 'v2' });
    expect(earlierOf(batch)).toEqual(['z', 'z']);
  });

  test('goes by the key that a reviewer has corrected', async () => {
    await stopSampling(desk, 'fixed');
    await declare(lead, 'fixed');
    await send(agent, invoice('misread', 'fixed', { number: '7O' }));
    const review = await take(lead, 'risk', 'fixed');
    await submit(lead, review, [{ name: 'number', verdict: 'corrected', value: '70' }]);

    const batch = await send(agent, invoice('70', 'fixed'), invoice('7O', 'fixed'));
    expect(earlierOf(batch)).toEqual(['misread', undefined]);
  });

  test('of a document from before the key is found, and not ruled out meanwhile', async () => {
    const olds = Array.from({ length: DOCUMENTS_A_PAGE + 1 }, (_, n) => invoice(`o${n}`, 'late'));
    const copyOf = (id: string, n: number): unknown => invoice(id, 'late', { number: `o${n}` });
    await send(agent, ...olds);

    // In one transaction, so that the timer cannot finish the work between the two.
    const meanwhile = await transact(desk.context({ actor: agent.actor }), async (tx) => {
      const rules = { ...rulesChange.parse(invoiceRules), name: 'late' };
      await putType({ ...tx, actor: lead.actor }, rules);
      const documents = [copyOf('first', 0), copyOf('last', DOCUMENTS_A_PAGE)];
      return receiveDocuments(tx, { documents });
    });
    expect(codes(meanwhile)).toEqual(['repeat,no_threshold', 'repeat,no_threshold']);
    expect(earlierOf(meanwhile)).toEqual(['o0', undefined]);

    await expect.poll(() => readType('late')).toMatchObject({ catchingUp: false });
    const batch = await send(agent, copyOf('at-last', DOCUMENTS_A_PAGE));
    expect(earlierOf(batch)).toEqual([`o${DOCUMENTS_A_PAGE}`]);
  });
});
