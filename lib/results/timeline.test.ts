import { expect, test } from 'vitest';
import { type PastReview, replay } from './timeline';

const ana = { id: 'ana', name: 'Ana' };
const ben = { id: 'ben', name: 'Ben' };
const at = (minute: number): Date => new Date(Date.UTC(2026, 2, 1, 9, minute));

const correct = (name: string) => ({ name, verdict: 'correct' as const, value: null });
const corrected = (name: string, value: string) => ({ name, verdict: 'corrected' as const, value });

/** Submitted in the minute of its revision. */
function review(revision: number, more: Partial<PastReview>): PastReview {
  return {
    ...{ kind: 'first', revision, holder: ana, submittedAt: at(revision), withdrawnAt: null },
    ...{ note: null, correctedType: null, rejection: null, verdicts: [], skips: [] },
    ...{ question: null, askedBy: null, askedAt: null },
    ...more,
  };
}

function replayed(reviews: PastReview[], withAsides = true): ReturnType<typeof replay> {
  const fields = [
    { name: 'total', value: '9.00' },
    { name: 'date', value: '1 March' },
  ];
  return replay({ documentType: 'receipt', receivedAt: at(0), fields, reviews }, { withAsides });
}

test('an amendment shows, and takes the credit for, only what it changed', () => {
  const verdicts = [corrected('total', '8.00'), correct('date')];
  const { entries, checks } = replayed([
    review(2, {
      kind: 'amendment',
      holder: ben,
      note: 'A seven',
      correctedType: 'invoice',
      verdicts: [corrected('total', '7.00'), correct('date')],
    }),
    review(1, { verdicts: [...verdicts, { name: 'tip', verdict: 'missed', value: '1' }] }),
  ]);

  expect(entries[2]).toMatchObject({
    type: 'amended',
    reason: 'A seven',
    answer: null,
    typeChange: { from: 'receipt', to: 'invoice' },
    changes: [
      { name: 'total', verdict: 'corrected', from: '8.00', to: '7.00' },
      { name: 'tip', verdict: null, from: '1', to: null },
    ],
  });
  expect(checks).toEqual([
    { name: 'total', by: ben, at: at(2) },
    { name: 'date', by: ana, at: at(1) },
  ]);
});

test('after an undo, the next review starts from the machine again', () => {
  const { entries, checks } = replayed([
    review(1, { withdrawnAt: at(2), verdicts: [corrected('total', '8.00'), correct('date')] }),
    review(3, { holder: ben, verdicts: [corrected('total', '7.00')] }),
  ]);

  expect(entries).toMatchObject([
    { type: 'received' },
    { type: 'reviewed', undone: true },
    { type: 'undone', revision: 1, by: ana },
    { type: 'reviewed', undone: false, changes: [{ name: 'total', from: '9.00', to: '7.00' }] },
  ]);
  expect(checks).toEqual([{ name: 'total', by: ben, at: at(3) }]);
});

test('a rejection can be lifted', () => {
  const { entries } = replayed([
    review(1, { rejection: 'Spam' }),
    review(2, { kind: 'amendment' }),
  ]);
  expect(entries.slice(1)).toMatchObject([
    { rejection: 'Spam', rejectionLifted: false },
    { rejection: null, rejectionLifted: true },
  ]);
});

test('a question is told once, and a sender is told nothing that marks a sample', () => {
  const asked = { question: 'A 3 or an 8?', askedBy: ana, askedAt: at(2) };
  const skips = [{ person: ben, reason: 'Not my language', skippedAt: at(1) }];
  const reviews = [
    review(3, { ...asked, skips, note: 'An 8', withdrawnAt: at(4) }),
    review(5, { ...asked, kind: 'follow_up' }),
  ];

  expect(replayed(reviews).entries.slice(1, 4)).toMatchObject([
    { type: 'skipped', reason: 'Not my language' },
    { type: 'asked', question: 'A 3 or an 8?' },
    { type: 'reviewed', answer: 'An 8' },
  ]);
  expect(JSON.stringify(replayed(reviews, false))).not.toMatch(/language|A 3|An 8|follow/);
});
