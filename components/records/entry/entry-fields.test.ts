import fc from 'fast-check';
import { expect, test } from 'vitest';
import { declaredFields, readFields, withValues } from './entry-fields';

test('a shape gives a field of the right kind for each member, and a list source its scopes', () => {
  const shape = {
    required: ['difference', 'by'],
    properties: {
      difference: { type: 'string' },
      rows: { type: 'integer' },
      totals: { type: 'array', items: { type: 'number' } },
      attachments: { type: 'array' },
    },
  };
  expect(declaredFields(shape, true).map((it) => [it.name, it.kind, it.declared.required])).toEqual(
    [
      ['scopes', 'list', false],
      ['difference', 'text', true],
      ['by', 'text', true],
      ['rows', 'number', false],
      ['totals', 'json', false],
    ],
  );
});

test('copied values are saved as they were', () => {
  const contents = fc.dictionary(fc.stringMatching(/^[a-z]{1,6}$/), fc.jsonValue());
  const survives = fc.property(contents, (given) => {
    const content = JSON.parse(JSON.stringify(given));
    const read = readFields(withValues([], content));
    expect(read.content).toEqual(content);
    expect(read.errors.filter(Boolean)).toEqual([]);
  });
  fc.assert(survives, { seed: 1, numRuns: 300 });
});

test('typed values keep their digits, and a mistake is named at its field', () => {
  const { content, errors } = readFields([
    { name: ' total ', kind: 'text', text: '50.10 ' },
    { name: 'scopes', kind: 'list', text: ' A\r\n\r\nB\n' },
    { name: 'unused', kind: 'number', text: '' },
    { name: 'rows', kind: 'number', text: '1,200' },
    { name: 'total', kind: 'text', text: '7' },
    { name: '', kind: 'text', text: 'x' },
  ]);
  expect(content).toMatchObject({ total: '50.10', scopes: ['A', 'B'] });
  expect(content).not.toHaveProperty('unused');
  expect(errors.slice(3)).toEqual([
    'Give a number, with a point for decimals.',
    'The name “total” is taken.',
    'Give this value a name.',
  ]);
});

test('a long id in typed JSON keeps its digits, as it would through the API', () => {
  const { content } = readFields([{ name: 'ids', kind: 'json', text: '[12345678901234567890]' }]);
  expect(content).toEqual({ ids: ['12345678901234567890'] });
});
