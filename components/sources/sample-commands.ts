import type { Starter } from '@/components/overview/starter-commands';

const SAMPLE_CASE = 'sample-move-88';

export function recordCommand(starter: Starter, source: string): string {
  return post(starter, `/sources/${encodeURIComponent(source)}/records`, {
    case: SAMPLE_CASE,
    version: 1,
    state: 'blocked',
    summary: 'A fictional sample: the ledgers differ.',
    content: { difference: '50.01' },
  });
}

export function authorizeCommand(starter: Starter, action: string): string {
  const operationId = sampleOperation(action);
  return post(starter, '/gate/authorize', { case: SAMPLE_CASE, action, operationId });
}

export function readbackCommand(starter: Starter, action: string): string {
  const path = `/gate/operations/${encodeURIComponent(sampleOperation(action))}/readback`;
  return post(starter, path, { outcome: 'confirmed' });
}

function sampleOperation(action: string): string {
  return `sample-${action}`;
}

function post({ url, key }: Starter, path: string, body: object): string {
  // A name may hold an apostrophe, which would end the shell's quotation.
  const json = JSON.stringify(body).replaceAll("'", '\\u0027');
  return `curl "${url}/api/v1${path}" \\
  -H "Authorization: Bearer ${key}" \\
  -H "Content-Type: application/json" \\
  -d '${json}'`;
}
