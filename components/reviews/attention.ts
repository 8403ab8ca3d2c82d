import type { Field, Reason } from '@/lib/documents/schema';

/** Whether Enter stops at a field, and the line that says why. */
export interface Attention {
  needsLook: boolean;
  why?: { text: string; urgent: boolean };
}

type Judged = Pick<Field, 'name' | 'confidence' | 'threshold'>;

const objections: Partial<Record<Reason['code'], string>> = {
  failed_check: 'Part of a check that fails',
  missing_field: 'Required, and empty',
  wrong_kind: 'Not of its declared kind',
  repeat: 'The same as on an earlier document',
};

/** Reasons that a person can see for themselves, unlike those about confidence. */
export function isObjection({ code }: Reason): boolean {
  return code in objections;
}

/** `reasons` is absent while a sample is judged. */
export function attentionByField(
  fields: Judged[],
  reasons: Reason[] | undefined,
): Map<string, Attention> {
  if (!reasons) return new Map(fields.map(({ name }) => [name, { needsLook: true }]));

  const objected = new Map(
    reasons
      .filter(isObjection)
      .flatMap(({ code, fields = [] }) => fields.map((name) => [name, objections[code]] as const)),
  );
  const each = fields.map((field): [string, Attention] => {
    const text = objected.get(field.name);
    return [
      field.name,
      text ? { needsLook: true, why: { text, urgent: true } } : byConfidence(field),
    ];
  });

  // A flag does not say where the trouble is, and neither does a field that is not there at all.
  const isAnywhere =
    reasons.some(({ code }) => code === 'flagged') || !each.some(([, { needsLook }]) => needsLook);
  return new Map(
    isAnywhere ? each.map(([name, one]) => [name, { ...one, needsLook: true }]) : each,
  );
}

function byConfidence({ confidence, threshold }: Judged): Attention {
  const look = (text: string, urgent = false): Attention => ({
    needsLook: true,
    why: { text, urgent },
  });

  if (threshold == null) return look('No threshold: always reviewed');
  if (confidence == null) return look('No confidence was given', true);
  if (confidence < threshold) return look(`Below its threshold of ${threshold}`, true);
  return { needsLook: false, why: { text: `Meets its threshold of ${threshold}`, urgent: false } };
}
