import { expect, test } from 'vitest';
import { DataFolder } from './data-folder';

test('the demo cannot be opened to a network', async () => {
  const folder = await DataFolder.unborn();
  expect(await folder.run(['demo', '--host', '0.0.0.0'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("unknown option '--host'"),
  });
});
