import { expect, it } from 'vitest';
import { readTranscript } from '@/lib/cases/transcript/read-transcript';
import { placeInserts, startOfLatest, toRows } from './transcript-rows';
import { toTurns } from './transcript-turns';

const at = (minute) => new Date(minute * 60_000).toISOString();
const say = (role) =>
  role === 'essay'
    ? { role: 'assistant', content: 'Long. '.repeat(200) }
    : { role, content: 'Hello' };
const call = { type: 'function_call', name: 'find' };
const read = (raws) =>
  readTranscript(raws.map((raw, index) => ({ id: `m${index}`, raw, recordedAt: at(index) })));
const keys = (rows) => rows.map(({ key, folded }) => folded?.length ?? key);

it('puts an insert after the last message at or before its time, even amid calls', () => {
  const messages = read([say('user'), call, call, call]);
  const inserts = placeInserts(messages, [
    { key: 'last', at: at(9) },
    { key: 'amid', at: at(2) },
    { key: 'first', at: at(-1) },
  ]);
  const turns = toTurns(
    messages,
    inserts.map(({ position }) => position),
  );

  expect(keys(toRows(turns, inserts, [[0, Infinity]]))).toEqual([
    'first',
    'm0.0',
    'm1.0',
    'amid',
    'm3.0',
    'last',
  ]);
  expect(keys(toRows(turns, inserts, [[1, 2]]))).toEqual([2, 'm1.0', 3]);
});

it('shows inserts where there are no messages', () => {
  const inserts = placeInserts([], [{ key: 'reply', at: at(0) }]);
  expect(keys(toRows([], inserts, [[startOfLatest([]), Infinity]]))).toEqual(['reply']);
});

it.each([
  ['system user assistant', 1],
  ['system user assistant user assistant user assistant user', 1],
  ['system user assistant user assistant user assistant user assistant user assistant', 4],
  ['system user essay user assistant', 3],
  ['system user assistant user essay', 3],
  ['system essay', 1],
])('opens "%s" at message %i', (roles, start) => {
  expect(startOfLatest(toTurns(read(roles.split(' ').map(say))))).toBe(start);
});
