import type { Json } from '@/lib/core/json';
import type { SourceRecord } from '@/lib/sources/record-schema';

type Signed = Pick<SourceRecord, 'state' | 'content'>;

export interface ValueRow {
  id: string;
  name: string;
  /** Null where the version has no such value. */
  before: string | null;
  after: string | null;
  changed: boolean;
}

/** Every value that a signature covers, with those that differ from an earlier version first. */
export function compareRecords(earlier: Signed | null, current: Signed): ValueRow[] {
  const after = valuesOf(current);
  const before = earlier ? valuesOf(earlier) : after;
  const rows = [...new Map([...after, ...before])].map(([id, { name }]): ValueRow => {
    const [old, now] = [before.get(id)?.value, after.get(id)?.value];
    const changed = JSON.stringify(old) !== JSON.stringify(now);
    // 1 and "1" would look alike.
    const quoted = changed && print(old, false) === print(now, false);
    return { id, name, before: print(old, quoted), after: print(now, quoted), changed };
  });
  return rows.toSorted((a, b) => Number(b.changed) - Number(a.changed));
}

type Path = (string | number)[];

function valuesOf({ state, content }: Signed): Map<string, { name: string; value: Json }> {
  const values = new Map([['state', { name: 'state', value: state as Json }]]);
  for (const [key, child] of Object.entries(content)) {
    for (const [path, value] of leaves(child, [key])) {
      values.set(JSON.stringify(path), { name: nameOf(path), value });
    }
  }
  return values;
}

function* leaves(value: Json, path: Path): Generator<[Path, Json]> {
  const children = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  if (children.length === 0) yield [path, value];
  for (const [key, child] of children) {
    yield* leaves(child, [...path, Array.isArray(value) ? Number(key) : key]);
  }
}

function nameOf([first, ...rest]: Path): string {
  const steps = rest.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`));
  return `${first === 'state' ? 'content.state' : first}${steps.join('')}`;
}

function print(value: Json | undefined, quoted: boolean): string | null {
  if (value === undefined) return null;
  return typeof value === 'string' && value !== '' && !quoted ? value : JSON.stringify(value);
}
