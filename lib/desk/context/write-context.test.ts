import fc from 'fast-check';
import { expect, it } from 'vitest';
import { descendants, markupText, parseMarkdown, textOf } from '@/e2e/support/markdown';
import { writeContext } from './write-context';

const at = '2026-03-01T09:30:00.000Z';
const runs = { seed: 5001, numRuns: 60 };

/** A case with something in every section, all of whose text comes from `text`. */
function contextOf({ text = 'plain', values = ['1'], budget = Infinity, held = false }) {
  const person = { kind: 'person', name: text };
  const entry = { currency: null, source: text, observedAt: at, extra: {}, applied: true };
  const facts = values.map((value, index) => ({
    ...entry,
    name: `${text} ${index}`,
    value,
    kind: 'text',
    issue: text,
    author: person,
    disputed: { ...entry, value: text },
    earlier: [{ ...entry, value: `${value} before` }],
  }));
  const ending = { by: person, at, outcome: 'handed_back', instructions: text, answer: text };
  const source = { name: text, grade: 'verified' };
  const claims = ['a', 'b'].map((id) => ({
    id,
    topic: text,
    value: `${text}${id}`,
    unit: null,
    grade: 'verified',
    sources: [source],
    covers: { from: null, to: null, basis: 'undated' },
  }));
  const conflict = {
    topic: text,
    claims,
    flag: null,
    waitsFor: [{ domain: text, ownerName: text }],
  };
  const ruling = { standing: ['a'], bothStand: false, by: text, reason: text };
  const file = {
    claims,
    conflicts: [
      { ...conflict, status: 'open', ruling: null },
      { ...conflict, status: 'ruled', ruling },
    ],
    key: text,
    conversation: { agentMaySpeak: !held, heldBy: person, lastEnding: ending, requestMet: ending },
    replies: [{ status: 'delivered', author: person, createdAt: at, text }],
    rules: [text],
    holds: [{ title: text, detail: text, actions: [text], ownerName: text }],
    customer: null,
    candidates: [{ name: text }, { [text]: 1 }],
    issues: [{ name: text, status: 'open' }],
    facts,
    attempts: [
      { outcome: 'failed', query: text, failure: text, result: text, alternatives: [text] },
    ],
  };
  const proposal = {
    status: 'approved',
    action: text,
    params: { text },
    decidedBy: person,
    reason: text,
  };
  return writeContext(file, [proposal], budget);
}

const nodesOf = (markdown) => descendants(parseMarkdown(markdown));

it('keeps every fact exactly, at any budget, and fits whenever detail remains', () => {
  const values = fc.array(markupText, { minLength: 1, maxLength: 5 });
  const property = fc.property(values, fc.nat(3500), (values, budget) => {
    const markdown = contextOf({ values, budget });
    const [head, ...rows] = nodesOf(markdown)
      .filter(({ type }) => type === 'tableRow')
      .map((row) => row.children.map(textOf));
    expect(rows.map((row) => row[head.indexOf('Value')])).toEqual(values);

    const whole = contextOf({ values });
    if (whole.length <= budget) expect(markdown).toBe(whole);
    else expect(markdown).toContain('Detail was omitted');
    if (markdown.length > budget) {
      const bare = contextOf({ values, budget: 0 });
      expect(markdown.split('## Budget')[0]).toBe(bare.split('## Budget')[0]);
    }
  });
  fc.assert(property, runs);
});

it('has the same structure whatever anyone wrote', () => {
  const structureOf = (markdown) =>
    nodesOf(markdown)
      .map(({ type }) => type)
      // A quotation has a paragraph for each line.
      .filter((type) => !['text', 'inlineCode', 'paragraph'].includes(type));
  const plain = structureOf(contextOf({}));

  const property = fc.property(markupText, (text) => {
    fc.pre(/[^\s\u0085]/.test(text));
    expect(structureOf(contextOf({ text, values: [text] }))).toEqual(plain);
  });
  fc.assert(property, runs);
});

it('shows ordinary values character for character', () => {
  const values = ['credit_card_2550356', '50.01', 'A*B', '<x@y>'];
  const markdown = contextOf({ values, budget: 0 });
  for (const value of values) expect(markdown).toContain(value);
  expect(markdown).not.toContain('\\');
});

it('says nothing of an earlier hand-back while a person holds the conversation', () => {
  const markdown = contextOf({ held: true });
  expect(markdown).toContain('Stay silent');
  expect(markdown).not.toContain('You may speak');
});
