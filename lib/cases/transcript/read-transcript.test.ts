import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { message } from '../schema';
import { readTranscript } from './read-transcript';

const read = (raws) =>
  readTranscript(raws.map((raw, index) => ({ id: `${index}`, raw, recordedAt: new Date(0) })));
const partsOf = (raws) => read(raws).flatMap(({ parts }) => parts);

const call = (id, name) => ({
  role: 'assistant',
  content: null,
  tool_calls: [{ id, function: { name, arguments: '{"q":1}' } }],
});
const result = (id, content, name) => ({ role: 'tool', tool_call_id: id, content, name });

describe('a call and its result', () => {
  it.each([
    ['OpenAI Chat', [call('c', 'find'), result('c', 'found')]],
    [
      'OpenAI Responses',
      [
        { type: 'function_call', id: 'fc', call_id: 'c', name: 'find', arguments: '{"q":1}' },
        { type: 'function_call_output', call_id: 'c', output: 'found' },
      ],
    ],
    [
      'the Agents SDK',
      [
        { type: 'function_call', callId: 'c', name: 'find', arguments: '{"q":1}' },
        { type: 'function_call_result', callId: 'c', output: { type: 'text', text: 'found' } },
      ],
    ],
    [
      'Anthropic',
      [
        {
          role: 'assistant',
          content: [{ type: 'tool_use', id: 'c', name: 'find', input: { q: 1 } }],
        },
        {
          role: 'user',
          content: [
            { type: 'tool_result', tool_use_id: 'c', content: [{ type: 'text', text: 'found' }] },
          ],
        },
      ],
    ],
    [
      'LangChain',
      [
        {
          type: 'ai',
          data: { content: '', tool_calls: [{ id: 'c', name: 'find', args: { q: 1 } }] },
        },
        {
          type: 'constructor',
          id: ['langchain_core', 'messages', 'ToolMessage'],
          kwargs: { tool_call_id: 'c', content: 'found' },
        },
      ],
    ],
  ])('are read from %s', (_, messages) => {
    expect(partsOf(messages)).toMatchObject([
      { type: 'tool_call', name: 'find', arguments: { q: 1 }, ref: 0 },
      { type: 'tool_result', name: 'find', content: 'found', outcome: 'ok', answers: 0 },
    ]);
  });

  it('are paired when call ids repeat', () => {
    const parts = partsOf([
      call('same', 'user'),
      result('same', 'a user'),
      call('same', 'flight'),
      result('same', 'a flight'),
      call('same', 'seat'),
      call('same', 'meal'),
      result('same', 'a seat', 'seat'),
      result('same', 'a meal'),
      result('same', 'a stray'),
    ]);

    const results = parts.filter(({ type }) => type === 'tool_result');
    expect(results.map(({ name, answers }) => [name, answers])).toEqual([
      ['user', 0],
      ['flight', 1],
      ['seat', 2],
      ['meal', 3],
      [null, null],
    ]);
  });

  it.each([
    [result('c', '[]'), 'empty'],
    [result('c', ''), 'empty'],
    [result('c', 'Error: no such user'), 'failed'],
    [result('c', 'Errors were corrected'), 'ok'],
    [{ ...result('c', ''), status: 'error' }, 'failed'],
    [{ type: 'tool_result', is_error: true }, 'failed'],
  ])('tells a failure from an empty result: %j', (raw, outcome) => {
    expect(partsOf([raw])).toMatchObject([{ outcome }]);
  });
});

it('keeps what it does not know', () => {
  const image = { type: 'image_url', image_url: { url: 'https://example.com/a.png' } };
  const reasoning = { type: 'reasoning', summary: [] };

  expect(
    partsOf([{ role: 'user', content: [{ type: 'text', text: 'See' }, image] }, reasoning]),
  ).toEqual([
    { type: 'text', text: 'See' },
    { type: 'other', kind: 'image_url', value: image },
    { type: 'other', kind: 'reasoning', value: reasoning },
  ]);
});

it('reads any object as a valid message', () => {
  const word = fc.constantFrom('tool', 'user', 'tool_use', 'tool_result', 'text', 'constructor');
  const key = fc.constantFrom(
    ...'role type content tool_calls function kwargs data id text output name arguments'.split(' '),
  );
  const { raw } = fc.letrec((tie) => ({
    raw: fc.dictionary(key, tie('value'), { maxKeys: 5 }),
    value: fc.oneof(
      { maxDepth: 3 },
      word,
      fc.jsonValue({ maxDepth: 1 }),
      tie('raw'),
      fc.array(tie('raw'), { maxLength: 2 }),
    ),
  }));

  fc.assert(
    fc.property(raw, (value) => {
      expect(message.safeParse(read([value])[0]).error).toBeUndefined();
    }),
    { seed: 1, numRuns: 1000 },
  );
});
