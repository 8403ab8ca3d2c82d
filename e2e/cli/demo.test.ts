import { expect, test } from 'vitest';
import { untilReady } from '../support/processes';
import { DataFolder, withKey } from './data-folder';

test('the demo runs beside the real desk, and shares nothing with it', async () => {
  const folder = await DataFolder.migrated();
  const real = await folder.serve();
  const key = await folder.addKey();

  const env = { DATABASE_URL: 'not even an address', HOLDPOINT_URL: 'https://desk.example.com' };
  const demo = await untilReady(folder.launch(['demo', '--port', '0'], { env }));

  expect(demo.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(demo.output.stdout).toContain('fictional');
  expect(demo.output.stdout).not.toContain('desk.example.com');
  expect(folder.has('demo/secret')).toBe(true);
  expect((await withKey(real, key).get('/events')).status).toBe(200);
  expect((await withKey(demo, key).get('/events')).status).toBe(401);
});

test('the demo cannot be opened to a network', async () => {
  const folder = await DataFolder.unborn();
  expect(await folder.run(['demo', '--host', '0.0.0.0'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("unknown option '--host'"),
  });
});
