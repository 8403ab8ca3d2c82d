import { expect, it } from 'vitest';
import type { JsonObject } from '@/lib/core/json';
import { compareRecords } from './compare-records';

it.each<[JsonObject, JsonObject, unknown[]]>([
  [{ a: 1, b: '0.00' }, { b: '50.01', a: 1 }, [['b', '0.00', '50.01']]],
  [{}, { items: [{ id: 'EX-1' }] }, [['items[0].id', null, 'EX-1']]],
  [{ gone: null }, {}, [['gone', 'null', null]]],
  [{ total: 1 }, { total: '1' }, [['total', '1', '"1"']]],
  [{ list: [] }, { list: {} }, [['list', '[]', '{}']]],
  [{ state: 'NY' }, { state: '' }, [['content.state', 'NY', '""']]],
  [{ 'a.b': 1, a: { b: 1 } }, { 'a.b': 2, a: { b: 1 } }, [['a.b', '1', '2']]],
])('shows what changes from %j to %j', (before, after, wanted) => {
  const rows = compareRecords(
    { state: 'clear', content: before },
    { state: 'clear', content: after },
  );
  const changes = rows.filter(({ changed }) => changed);
  expect(changes.map((row) => [row.name, row.before, row.after])).toEqual(wanted);
  expect(rows.slice(0, changes.length)).toEqual(changes);
});
