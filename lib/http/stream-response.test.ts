import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { BROKEN_OFF, toByteStream } from './stream-response';

const { signal } = new AbortController();

test('a chunk is made only when it is read, and none after the reader has gone', async () => {
  const log: string[] = [];
  async function* endless(): AsyncGenerator<string> {
    try {
      for (;;) yield String(log.push('made'));
    } finally {
      log.push('ended');
    }
  }

  const reader = toByteStream(endless(), signal).getReader();
  await reader.read();
  await setImmediate();
  await reader.cancel();
  expect(log).toEqual(['made', 'ended']);
});

test('a failure is written into the file, and then fails the stream', async () => {
  async function* failing(): AsyncGenerator<string> {
    yield 'first\n';
    throw new Error('The database has gone.');
  }

  let text = '';
  const file = new WritableStream<Uint8Array>({
    write: (bytes) => void (text += Buffer.from(bytes).toString()),
  });
  await expect(toByteStream(failing(), signal).pipeTo(file)).rejects.toThrow('has gone');
  expect(text).toBe(`first\n${BROKEN_OFF}`);
});
