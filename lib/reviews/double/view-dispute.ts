import type { z } from 'zod';
import type { Context } from '@/lib/core/operation';
import type { TypeRules } from '@/lib/documents/document-types/schema';
import type { document } from '@/lib/documents/schema';
import type { dispute, GivenVerdict } from '../schema';
import { disagreementOf, findSubmitted, type Submitted } from './disagreement';

interface DisputeView {
  dispute: z.input<typeof dispute>;
  /** The verdicts that both gave. */
  suggested: GivenVerdict[];
}

export async function viewDispute(
  ctx: Context,
  documentId: string,
  { documentType, fields }: z.input<typeof document>,
  rules: TypeRules,
): Promise<DisputeView | null> {
  const first = await findSubmitted(ctx, documentId, 'standing');
  const second = await findSubmitted(ctx, documentId, 'second');
  if (!first || !second) return null;

  const machineFields = fields.filter(({ verdict }) => verdict !== 'missed');
  const disputed = new Set(disagreementOf({ machineFields, rules }, first, second).fields);
  const sideOf = ({ by, correctedType, rejection, verdicts }: Submitted) => ({
    by,
    finalType: correctedType ?? documentType,
    rejection,
    verdicts: verdicts.filter(({ name }) => disputed.has(name)),
  });
  return {
    dispute: { fields: [...disputed], first: sideOf(first), second: sideOf(second) },
    suggested: first.verdicts.filter(({ name }) => !disputed.has(name)),
  };
}
