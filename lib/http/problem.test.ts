import { expect, it, vi } from 'vitest';
import { stopping } from '@/lib/core/stopping';
import { problemResponse } from './problem';

it('logs a fault and reveals nothing of it, but stays quiet while the server stops', async () => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const fault = new RangeError('password=hunter2');

  const running = problemResponse(fault);
  expect(running.status).toBe(500);
  expect(await running.text()).not.toContain('hunter2');

  stopping.abort();
  expect(problemResponse(fault).status).toBe(503);
  expect(write.mock.calls).toEqual([[expect.stringContaining('"type":"RangeError"')]]);
  expect(write.mock.calls.join()).not.toContain('hunter2');
});
