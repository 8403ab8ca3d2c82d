import { invalid } from '@/lib/core/error';
import { type Context, operation } from '@/lib/core/operation';
import type { Prisma } from '@/lib/db/client';
import { findBlindSpots } from '../document-view';
import { findRuleErrors } from './check-rules';
import { findFaults } from './find-faults';
import { findRepeat, type Original, repeatDigestOf } from './repeats';
import { RECENT_DOCUMENTS, type Trial, type TypeRules } from './schema';

const EXAMPLES = 10;
const DOCUMENTS_A_READ = 25;

/** Runs rules on what the machine read of recent documents, and stores nothing. */
export const tryRules = operation(
  'types.manage',
  async (ctx, { name, ...rules }: TypeRules & { name: string }): Promise<Trial> => {
    const errors = findRuleErrors(rules);
    if (errors.length > 0) throw invalid(...errors);

    const originals = new Map<string, Original>();
    const trial: Trial = { tried: 0, stopped: 0, examples: [] };
    const isBlindTo = await findBlindSpots(ctx);
    for await (const { id, key, extractor, route, sample, fields } of readRecent(
      ctx,
      name.trim(),
    )) {
      const document = { id: key, extractor: extractor || null };
      const digest = route === 'validation' ? null : repeatDigestOf(name, rules, fields);
      const repeat = findRepeat(originals, { ...document, digest }, rules);
      const reasons = [...repeat, ...findFaults(rules, fields)];
      trial.tried += 1;
      if (reasons.length === 0) continue;

      trial.stopped += 1;
      if (!isBlindTo({ id, sample })) trial.examples.unshift({ document, reasons });
    }
    return { ...trial, examples: trial.examples.slice(0, EXAMPLES) };
  },
);

const parts = {
  id: true,
  key: true,
  extractor: true,
  route: true,
  sample: { select: { labelledAt: true } },
  fields: { select: { name: true, value: true }, orderBy: { position: 'asc' } },
} satisfies Prisma.DocumentSelect;

/** In the order of their arrival. */
async function* readRecent(
  { db }: Context,
  documentType: string,
): AsyncGenerator<Prisma.DocumentGetPayload<{ select: typeof parts }>> {
  const recent = await db.document.findMany({
    where: { documentType },
    select: { id: true },
    orderBy: { serial: 'desc' },
    take: RECENT_DOCUMENTS,
  });
  const ids = recent.map(({ id }) => id).reverse();
  for (let start = 0; start < ids.length; start += DOCUMENTS_A_READ) {
    yield* await db.document.findMany({
      where: { id: { in: ids.slice(start, start + DOCUMENTS_A_READ) } },
      select: parts,
      orderBy: { serial: 'asc' },
    });
  }
}
