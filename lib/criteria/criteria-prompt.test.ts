import fc from 'fast-check';
import { expect, test } from 'vitest';
import { descendants, markupText, parseMarkdown } from '@/e2e/support/markdown';
import { triggers } from '../core/triggers';
import { criteriaPrompt } from './criteria-prompt';
import { defaultCriteria } from './defaults';
import { criteriaChange } from './schema';

test('the defaults are valid, and cover each trigger and the two hard calls', () => {
  expect(criteriaChange.parse(defaultCriteria)).toEqual(defaultCriteria);
  const prompt = criteriaPrompt();
  for (const trigger of triggers) expect(prompt).toContain(`escalate with ${trigger}`);
  expect(prompt).toMatch(/frustrated.*offer to solve it.*again/);
  expect(prompt).toMatch(/several customers match, ask for another identifier/);
});

test('a quoted customer cannot add a heading or a rule', () => {
  const shapeOf = (text: string) => {
    const example = { ...defaultCriteria.examples[0], situation: text, reasoning: text };
    const types = descendants(
      parseMarkdown(criteriaPrompt({ guidance: [text], examples: [example] })),
    ).map(({ type }) => type);
    return types.filter((type) => type !== 'text' && type !== 'inlineCode');
  };
  fc.assert(
    fc.property(markupText, (text) => void expect(shapeOf(`${text}x`)).toEqual(shapeOf('plain'))),
    { seed: 1 },
  );
});
