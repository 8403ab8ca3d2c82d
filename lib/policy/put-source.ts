import { isDeepStrictEqual } from 'node:util';
import { type FieldError, invalid } from '@/lib/core/error';
import { newId } from '@/lib/core/ids';
import { type Context, operation } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import { findActions, relyingOn } from '@/lib/gate/actions';
import { clashes } from '@/lib/gate/check-requirements';
import { type SourceTerms, toSourceTerms } from '@/lib/sources/contracts';
import { checkDomain } from '@/lib/sources/domains';
import { sealCredential } from '@/lib/sources/fetch-record';
import type { SourcePolicy } from '@/lib/sources/schema';
import { whyNotAShape } from '@/lib/sources/shape';
import { originOf, whyNotASourceUrl } from '@/lib/sources/source-url';
import { viewSource } from '@/lib/sources/source-view';
import { editPolicy, settleHoldsOn } from './edit-policy';
import { flagLoosening } from './flag-loosening';
import { sourceLoosenings } from './loosenings';

type Named = SourcePolicy & { key: string };

export const putSource = operation('policy.manage', (ctx, input: Named) =>
  editPolicy(ctx, input.key, async (tx, key) => {
    const stored = await tx.db.source.findUnique({ where: { key } });
    const errors = [
      ...(await checkTerms(tx, { ...input, key })),
      ...checkFetching(tx, input, stored),
    ];
    if (errors.length > 0) throw invalid(...errors);

    const columns = columnsOf(tx, { ...input, key });
    const row = await tx.db.source.upsert({
      where: { key },
      create: { ...columns, id: newId('src'), key, createdAt: tx.now },
      update: columns,
    });

    const before = stored && toSourceTerms(stored);
    const after: SourceTerms = toSourceTerms(row);
    if (isDeepStrictEqual(before, after) && !input.credential) return viewSource(tx, row);

    if (before) {
      const ways = sourceLoosenings(before, after);
      await flagLoosening(tx, { subject: `the source ${key}`, ways, holds: { sourceKey: key } });
    }
    if (!row.url) await tx.db.fetchFailure.deleteMany({ where: { sourceKey: key } });
    tx.emit({
      type: before ? 'source.changed' : 'source.declared',
      subjectId: row.id,
      reach: [`source:${key}`],
      data: { key, before, after: { ...after, ...(input.credential && { credentialSet: true }) } },
    });
    await settleHoldsOn(tx, [key]);
    return viewSource(tx, row);
  }),
);

function columnsOf(ctx: Context, source: Named) {
  const { key, description, kind, shape, maxAgeSeconds, whenMissing, status, credential } = source;
  const { url, timeoutSeconds } = source;
  return {
    ...{ description, kind, maxAgeSeconds, whenMissing, status, url, timeoutSeconds },
    domainKey: source.domain,
    shape: shape && JSON.stringify(shape),
    sealedCredential: url ? credential && sealCredential(ctx, key, credential) : null,
  };
}

async function checkTerms(ctx: Context, source: Named): Promise<FieldError[]> {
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

function checkFetching(
  { privateNetworks }: Context,
  { url, credential }: SourcePolicy,
  stored: Row.Source | null,
): FieldError[] {
  if (!url) {
    const detail = 'Only a source with a "url" has a credential.';
    return credential ? [{ pointer: '/credential', detail }] : [];
  }

  const refusal = whyNotASourceUrl(url, privateNetworks);
  if (refusal) return [{ pointer: '/url', detail: refusal }];

  // Otherwise an admin could read a stored credential by pointing its source at their own server.
  const isKept = credential === undefined && stored?.sealedCredential;
  if (!isKept || !stored.url || originOf(stored.url) === originOf(url)) return [];
  const detail = 'The stored credential is for another host. Give one for this host, or remove it.';
  return [{ pointer: '/credential', detail }];
}
