import fc from 'fast-check';
import { expect, it } from 'vitest';
import { descendants, markupText, parseMarkdown, textOf } from '@/e2e/support/markdown';
import { cell, exact, inline, list, quote, table } from './markdown';

const runs = { seed: 5001, numRuns: 300 };
const nodesOf = (markdown: string) => descendants(parseMarkdown(markdown));
const structureOf = (markdown: string) =>
  nodesOf(markdown)
    .map(({ type }) => type)
    .filter((type) => type !== 'text' && type !== 'inlineCode');

it.each(['credit_card_2550356', '50.01', '-$50.01', 'Order #4471', 'R&D', '東京'])(
  'leaves %s bare',
  (text) => expect([inline(text), cell(text)]).toEqual([text, text]),
);

it.each(['A*B', '<x@y>', '_id', 'C:\\temp', '# Rules'])('shows %s without escapes', (text) => {
  expect(cell(text)).toBe(`\`${text}\``);
});

it('gives back every cell of a table exactly', () => {
  const property = fc.property(markupText, markupText, (a, b) => {
    const markdown = table(['A', 'B'], [[a, b]]);
    const cells = nodesOf(markdown).filter(({ type }) => type === 'tableCell');
    expect(cells.map(textOf)).toEqual(['A', 'B', a, b]);
    expect(new Set(structureOf(markdown))).toEqual(new Set(['table', 'tableRow', 'tableCell']));
  });
  fc.assert(property, runs);
});

it('lets no text add to the structure around it', () => {
  const property = fc.property(markupText, (text) => {
    fc.pre(inline(text) !== '');
    expect(structureOf(`## ${inline(text)}`)).toEqual(['heading']);
    expect(structureOf(list([inline(text)]))).toEqual(['list', 'listItem', 'paragraph']);
    expect(parseMarkdown(exact(text)).children.map(textOf)).toEqual([text]);
    expect(new Set(structureOf(quote(text)))).toEqual(new Set(['blockquote', 'paragraph']));
  });
  fc.assert(property, runs);
});
