import { isDeepStrictEqual } from 'node:util';
import { type FieldError, invalid } from '@/lib/core/error';
import { newId } from '@/lib/core/ids';
import { type Context, operation } from '@/lib/core/operation';
import { findActions, relyingOn } from '@/lib/gate/actions';
import { toSourcePolicy, viewSource } from '@/lib/sources/contracts';
import type { SourcePolicy } from '@/lib/sources/schema';
import { whyNotAShape } from '@/lib/sources/shape';
import { clashes } from './check-policy';
import { checkDomain, editPolicy, settleHoldsOn } from './edit-policy';

export const putSource = operation('policy.manage', (ctx, input: SourcePolicy & { key: string }) =>
  editPolicy(ctx, input.key, async (tx, key) => {
    const errors = await checkSource(tx, { ...input, key });
    if (errors.length > 0) throw invalid(...errors);

    const { domain, description, kind, shape, maxAgeSeconds, whenMissing, status } = input;
    const terms = { description, kind, maxAgeSeconds, whenMissing, status };
    const columns = { ...terms, domainKey: domain, shape: shape && JSON.stringify(shape) };
    const stored = await tx.db.source.findUnique({ where: { key } });
    const row = await tx.db.source.upsert({
      where: { key },
      create: { ...columns, id: newId('src'), key, createdAt: tx.now },
      update: columns,
    });

    const before = stored && toSourcePolicy(stored);
    const after = toSourcePolicy(row);
    if (!isDeepStrictEqual(before, after)) {
      const type = before ? 'source.changed' : 'source.declared';
      tx.emit({ type, subjectId: row.id, reach: [`source:${key}`], data: { key, before, after } });
      await settleHoldsOn(tx, [key]);
    }
    return viewSource(tx, row);
  }),
);

async function checkSource(
  ctx: Context,
  source: SourcePolicy & { key: string },
): Promise<FieldError[]> {
  const errors = await checkDomain(ctx, source.domain);

  const fault = source.shape && whyNotAShape(source.shape);
  if (fault) {
    const detail = `Give a JSON Schema (2020-12 or draft-07). This one fails: ${fault}.`;
    errors.push({ pointer: '/shape', detail });
  }

  const actions = await findActions(ctx, relyingOn([source.key]));
  const found = actions.flatMap((action) => clashes(action, source));
  return [...errors, ...found.map(({ term, detail }) => ({ pointer: `/${term}`, detail }))];
}
