import { expect, it } from 'vitest';
import { describeAttachment, reasoningOf } from './describe-part';
import { readTranscript } from './read-transcript';

const partsOf = (...raws) =>
  readTranscript(raws.map((raw) => ({ raw }))).flatMap(({ parts }) => parts);
const assistant = (...content) => ({ role: 'assistant', content });
const png = 'data:image/png;base64,AAAA';

it.each([
  [
    'Anthropic’s web search',
    [
      assistant(
        { type: 'server_tool_use', id: 's', name: 'web_search', input: { query: 'q' } },
        {
          type: 'web_search_tool_result',
          tool_use_id: 's',
          content: { type: 'web_search_tool_result_error', error_code: 'unavailable' },
        },
      ),
    ],
    'web_search',
    'failed',
  ],
  [
    'Anthropic’s MCP connector',
    [
      assistant(
        { type: 'mcp_tool_use', id: 'm', name: 'find', input: {} },
        { type: 'mcp_tool_result', tool_use_id: 'm', is_error: false, content: 'x' },
      ),
    ],
    'find',
    'ok',
  ],
  [
    'OpenAI’s MCP call',
    [{ type: 'mcp_call', id: 'm', name: 'find', error: 'Down' }],
    'find',
    'failed',
  ],
  [
    'OpenAI’s file search',
    [{ type: 'file_search_call', id: 'f', results: [] }],
    'file_search',
    'empty',
  ],
  ['a hosted tool', [{ type: 'hosted_tool_call', name: 'find', output: 'x' }], 'find', 'ok'],
  [
    'a custom call',
    [
      {
        role: 'assistant',
        tool_calls: [{ id: 'c', type: 'custom', custom: { name: 'sql', input: 'q' } }],
      },
      { role: 'tool', tool_call_id: 'c', content: 'x' },
    ],
    'sql',
    'ok',
  ],
  [
    'computer use',
    [
      { type: 'computer_call', call_id: 'c', action: { type: 'screenshot' } },
      {
        type: 'computer_call_output',
        call_id: 'c',
        output: { type: 'computer_screenshot', image_url: png },
      },
    ],
    'computer',
    'ok',
  ],
  [
    'LangChain’s server tool',
    [
      {
        type: 'ai',
        content: [
          { type: 'server_tool_call', id: 's', name: 'find', args: {} },
          { type: 'server_tool_call_result', toolCallId: 's', status: 'error', output: {} },
        ],
      },
    ],
    'find',
    'failed',
  ],
  [
    'LangChain’s invalid call',
    [{ type: 'ai', content: '', invalid_tool_calls: [{ id: 'i', name: 'find', args: '{' }] }],
    'find',
    'failed',
  ],
  [
    'LangChain’s repeated call',
    [
      {
        type: 'ai',
        content: [{ type: 'tool_use', id: 't', name: 'find', input: {} }],
        tool_calls: [{ id: 't', name: 'find', args: {} }],
        additional_kwargs: { tool_calls: [{ id: 't', function: { name: 'find' } }] },
      },
      { type: 'tool', tool_call_id: 't', content: 'x' },
    ],
    'find',
    'ok',
  ],
])('pairs %s with its outcome', (_, raws, name, outcome) => {
  expect(partsOf(...raws)).toMatchObject([
    { type: 'tool_call', name },
    { type: 'tool_result', name, outcome, answers: 0 },
  ]);
});

it('does not take a hosted call without its results for an empty one', () => {
  const search = { type: 'web_search_call', id: 'w', status: 'completed', action: { query: 'q' } };
  expect(partsOf(search)).toMatchObject([{ name: 'web_search', arguments: { query: 'q' } }]);
});

it.each([
  ['{"error": "timeout"}', 'failed'],
  ['{"success": false, "results": []}', 'failed'],
  ['{"errors": [{"message": "Denied"}], "data": null}', 'failed'],
  ['TimeoutError: no answer', 'failed'],
  ['An error occurred while running the tool. Please try again.', 'failed'],
  ['{"error": null, "errors": [], "ok": true}', 'ok'],
  ['{"id": "py_1", "status": "failed", "error": "Card declined"}', 'ok'],
])('takes the result %s as %s', (content, outcome) => {
  expect(partsOf({ role: 'tool', content })).toMatchObject([{ outcome }]);
});

it('keeps an image in a result apart from its text', () => {
  const image = { type: 'image', source: { type: 'base64', data: 'AAAA' } };
  const content = [{ type: 'text', text: 'Total 5' }, image];
  expect(partsOf({ type: 'tool_result', content })).toMatchObject([
    { content: 'Total 5', attachments: [image] },
  ]);
});

it.each([
  { role: 'assistant', content: null, refusal: 'No' },
  assistant({ type: 'refusal', refusal: 'No' }),
  { type: 'ai', data: { content: '', additional_kwargs: { refusal: 'No' } } },
])('marks the refusal in %j', (raw) => {
  expect(partsOf(raw)).toEqual([{ type: 'text', text: 'No', refusal: true }]);
});

it.each([
  [
    { role: 'assistant', content: 'x', annotations: [{ url_citation: { title: 'T', url: 'u' } }] },
    { title: 'T', source: 'u', quote: null },
  ],
  [
    assistant({ type: 'output_text', text: 'x', annotations: [{ filename: 'T', file_id: 'f' }] }),
    { title: 'T', source: 'f', quote: null },
  ],
  [
    assistant({ type: 'text', text: 'x', citations: [{ document_title: 'T', cited_text: 'q' }] }),
    { title: 'T', source: null, quote: 'q' },
  ],
])('reads the citation in %j', (raw, citation) => {
  expect(partsOf(raw)).toEqual([{ type: 'text', text: 'x', citations: [citation] }]);
});

it.each([
  [{ type: 'reasoning', summary: [{ type: 'summary_text', text: 'Hm' }] }, 'Hm'],
  [{ type: 'reasoning', content: [{ type: 'input_text', text: 'Hm' }] }, 'Hm'],
  [{ type: 'reasoning', summary: [], encrypted_content: 'x' }, ''],
  [assistant({ type: 'thinking', thinking: 'Hm', signature: 'x' }), 'Hm'],
  [assistant({ type: 'redacted_thinking', data: 'x' }), ''],
  [{ type: 'ai', content: [{ type: 'reasoning', reasoning: 'Hm' }] }, 'Hm'],
])('never takes the reasoning in %j for speech', (raw, text) => {
  expect(partsOf(raw).map(({ kind, value }) => reasoningOf(kind, value))).toEqual([text]);
});

it.each([
  [{ type: 'image_url', image_url: { url: png } }, 'Image', 'image/png'],
  [{ type: 'input_image', image_url: 'https://example.com/a' }, 'Image', 'https://example.com/a'],
  [{ type: 'file', file: { filename: 'a.pdf', file_data: 'AAAA' } }, 'File', 'a.pdf'],
  [{ type: 'document', source: { media_type: 'application/pdf' } }, 'Document', 'application/pdf'],
  [{ type: 'input_audio', input_audio: { data: 'AAAA', format: 'wav' } }, 'Audio', 'wav'],
  [{ type: 'video', fileId: 'f1' }, 'Video', 'f1'],
])('labels %j', (part, label, name) => {
  expect(describeAttachment(part.type, part)).toEqual({ label, name });
});
