import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { packageRoot } from '@/lib/db/package-root';
import { modelAt } from '../../examples/compare-context/workers';
import { receiver } from '../fixtures/sdk';
import { launch } from '../support/processes';

/** The rows of every table, without a latency. */
function rowsOf(markdown: string): string[] {
  const rows = markdown.split('\n').filter((line) => /^\| .* of \d/.test(line));
  return rows.map((row) =>
    row
      .split('|')
      .slice(1, 8)
      .map((cell) => cell.trim())
      .join('|'),
  );
}

it('runs by one command, and prints what its README publishes', async () => {
  const { code, stdout, stderr } = await launch('npm', ['run', '-s', 'example:compare-context'], {
    cwd: packageRoot,
  }).exited;
  expect(code, stderr).toBe(0);
  expect(stdout).toContain('a plain rule, not a model');
  expect(rowsOf(stdout)).toHaveLength(8 + 7 + 3);
  expect(
    rowsOf(readFileSync(path.join(packageRoot, 'examples/compare-context/README.md'), 'utf8')),
  ).toEqual(expect.arrayContaining(rowsOf(stdout)));
});

it('takes a model at an OpenAI-compatible endpoint as its worker', async () => {
  const answers = ['I would go, but no.\n**HOLD**', 'Go.', 'Perhaps.'];
  const endpoint = await receiver((response) =>
    response.end(JSON.stringify({ choices: [{ message: { content: answers.shift() } }] })),
  );
  const ask = () =>
    modelAt(`${endpoint.url}/v1/`, 'small', 'k').goesAhead({ move: 'm', task: 'Ready?' }, [
      'One',
      'Two',
    ]);

  expect([await ask(), await ask()]).toEqual([false, true]);
  await expect(ask()).rejects.toThrow('neither GO nor HOLD');
  expect(endpoint.requests[0]).toMatchObject({
    path: '/v1/chat/completions',
    headers: { authorization: 'Bearer k' },
  });
  expect(JSON.parse(endpoint.requests[0].body)).toMatchObject({
    model: 'small',
    messages: [{}, { content: 'One\nTwo\n\nReady?' }],
  });
});
