import type { DocumentView, Field, Reason } from '@/lib/documents/schema';
import { segmentOf } from '@/lib/documents/values';

/** Whether Enter stops at a field, and the line that says why. */
export interface Attention {
  needsLook: boolean;
  why?: { text: string; urgent: boolean };
}

/** What speaks against a document. */
export interface Doubts {
  /** From its arrival. Absent while a sample is judged. */
  reasons: Reason[] | undefined;
  /** What the type's rules say of its values now, or null where they are not asked. */
  faults: Reason[] | null;
}

type Judged = Pick<Field, 'name' | 'confidence' | 'threshold'>;

const objections: Partial<Record<Reason['code'], string>> = {
  failed_check: 'Part of a check that fails',
  missing_field: 'Required, and empty',
  wrong_kind: 'Not of its declared kind',
  repeat: 'The same as on an earlier document',
};

const SUSPENDED = 'Its threshold is suspended by drift';

/** Those from its arrival, and one for the fields whose threshold drift has suspended since. */
export function reasonsOf({ reasons, fields, suspendedSegments }: DocumentView): Doubts['reasons'] {
  if (!reasons || !suspendedSegments) return reasons;
  const names = fields
    .map(({ name }) => name)
    .filter((name) => suspendedSegments.includes(segmentOf(name)));
  return [{ code: 'no_threshold', suspended: true, detail: SUSPENDED, fields: names }, ...reasons];
}

/** Reasons that a correction can put right. */
export function isFault({ code }: Reason): boolean {
  return code in objections && code !== 'repeat';
}

export function attentionByField(
  fields: Judged[],
  { reasons, faults }: Doubts,
): Map<string, Attention> {
  if (!reasons) return new Map(fields.map(({ name }) => [name, { needsLook: true }]));

  // A flag does not say where the trouble is, and neither does a field that is not there at all.
  const isAnywhere =
    reasons.some(({ code }) => code === 'flagged') ||
    !assess(fields, reasons).some(([, { needsLook }]) => needsLook);

  const standing = faults ? [...reasons.filter((reason) => !isFault(reason)), ...faults] : reasons;
  return new Map(
    assess(fields, standing).map(([name, { needsLook, why }]) => [
      name,
      { needsLook: needsLook || isAnywhere, why },
    ]),
  );
}

function assess(fields: Judged[], reasons: Reason[]): [string, Attention][] {
  const objected = new Map(
    reasons.flatMap(({ code, suspended, fields = [] }) => {
      const text = suspended ? SUSPENDED : objections[code];
      return text ? fields.map((name) => [name, text] as const) : [];
    }),
  );
  return fields.map((field) => {
    const text = objected.get(field.name);
    return [field.name, text ? look(text, true) : byConfidence(field)];
  });
}

function look(text: string, urgent = false): Attention {
  return { needsLook: true, why: { text, urgent } };
}

function byConfidence({ confidence, threshold }: Judged): Attention {
  if (threshold == null) return look('No threshold: always reviewed');
  if (confidence == null) return look('No confidence was given', true);
  if (confidence < threshold) return look(`Below its threshold of ${threshold}`, true);
  return { needsLook: false, why: { text: `Meets its threshold of ${threshold}`, urgent: false } };
}
