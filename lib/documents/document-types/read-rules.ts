import { notFound } from '@/lib/core/error';
import type { Context } from '@/lib/core/operation';
import type { Prisma } from '@/lib/db/client';
import { noRules } from './rule-of';
import { typeRules, type TypeRules } from './schema';

export const withRules = {
  fieldRules: { orderBy: { segment: 'asc' } },
} satisfies Prisma.DocumentTypeInclude;

export const inForce = { endedAt: null, suspendedAt: null } satisfies Prisma.ThresholdWhereInput;

export type StoredType = Prisma.DocumentTypeGetPayload<{ include: typeof withRules }>;

export async function findType({ db }: Context, given: string): Promise<StoredType> {
  const name = given.trim();
  const type = await db.documentType.findUnique({ where: { name }, include: withRules });
  if (!type) throw notFound('document type', name);
  return type;
}

/** A type that nobody has seen or declared has none. */
export async function readRules({ db }: Context, name: string): Promise<TypeRules> {
  const type = await db.documentType.findUnique({ where: { name }, include: withRules });
  return type ? rulesOf(type) : noRules;
}

export function rulesOf({ fieldRules, checks, repeatKey }: StoredType): TypeRules {
  const fields = fieldRules.map(({ segment, kind, dateOrder, decimalMark, required }) => ({
    segment,
    kind,
    ...(dateOrder && { dateOrder }),
    ...(decimalMark && { decimalMark }),
    required,
  }));
  return typeRules.parse({ fields, checks, repeatKey });
}
