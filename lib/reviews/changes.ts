import type { DocumentView, Field } from '@/lib/documents/schema';

type Valued = Pick<Field, 'name' | 'finalValue' | 'verdict'>;
type Result = Pick<DocumentView, 'finalType' | 'rejection'> & { fields: Valued[] };

export interface Change {
  name: string;
  from: string | null;
  to: string | null;
}

/** The final values that downstream has to replace. A field that is gone changes to null. */
export function changedValues(before: Valued[], after: Valued[]): Change[] {
  const [earlier, later] = [valuesOf(before), valuesOf(after)];
  return [...new Set([...later.keys(), ...earlier.keys()])]
    .map((name) => ({ name, from: earlier.get(name) ?? null, to: later.get(name) ?? null }))
    .filter(({ from, to }) => from !== to);
}

export function saysTheSame(one: Result, other: Result): boolean {
  const verdicts = new Map(one.fields.map(({ name, verdict }) => [name, verdict]));
  return (
    one.finalType === other.finalType &&
    one.rejection === other.rejection &&
    changedValues(one.fields, other.fields).length === 0 &&
    other.fields.every(({ name, verdict }) => verdicts.get(name) === verdict)
  );
}

function valuesOf(fields: Valued[]): Map<string, string | null> {
  return new Map(fields.map(({ name, finalValue }) => [name, finalValue]));
}
