import { expect, it } from 'vitest';
import { validate } from '@/lib/core/validate';
import { newClaim } from './claim-schema';

const plain = { topic: 'pets', statement: 'No pets.', source: { name: 'Terms' } };
const source = (members: object) => ({ source: { name: 'Terms', ...members } });

it.each<[object, object]>([
  [{ domain: '', grade: '', kind: ' ', value: '', unit: '', period: '' }, {}],
  [source({ publishedAt: '', collectedAt: ' ', text: '' }), {}],
  [{ source: 'Terms' }, {}],
  [{ source: 'https://example.com/terms' }, { source: { url: 'https://example.com/terms' } }],
  [
    { grade: 'Verified', kind: 'NEWS' },
    { grade: 'verified', kind: 'news' },
  ],
  [{ period: '2024' }, { period: { from: '2024', to: '2024' } }],
  [{ period: 2024 }, { period: { from: '2024', to: '2024' } }],
  [{ period: { from: '2024-03', to: '' } }, { period: { from: '2024-03' } }],
  [source({ published_at: '2019', publishedAt: '' }), source({ publishedAt: '2019' })],
  [source({ collected_at: 2024 }), source({ collectedAt: '2024' })],
])('reads %j as %j', (written, meant) => {
  expect(newClaim.parse({ ...plain, ...written })).toEqual(newClaim.parse({ ...plain, ...meant }));
});

it.each([0, false])('keeps the value %j', (value) => {
  expect(newClaim.parse({ ...plain, value }).value).toBe(value);
});

it.each<[object, string, string]>([
  [{ period: 'last spring' }, '/period', 'ISO 8601'],
  [{ period: { start: '2024' } }, '/period', '"from" and "to"'],
  [{ grade: 'Certain' }, '/grade', 'verified'],
  [{ source: ' ' }, '/source/name', 'Name the source'],
  [{ source: undefined }, '/source', 'required'],
  [source({ published_at: 'yesterday' }), '/source/publishedAt', 'ISO 8601'],
])('refuses %j', (written, pointer, advice) => {
  expect(validate(newClaim, { ...plain, ...written })).toMatchObject({
    errors: [{ pointer, detail: expect.stringContaining(advice) as string }],
  });
});
