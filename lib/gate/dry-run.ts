import { lockCaseByKey } from '@/lib/cases/lock-case';
import { invalid } from '@/lib/core/error';
import { operation } from '@/lib/core/operation';
import { rehearse } from '@/lib/events/transact';
import { holdPolicySteady } from '@/lib/sources/lock-policy';
import { findPolicy } from './actions';
import { sourcesOf } from './checklist';
import { checkRequirements } from './check-requirements';
import { decide, toVerdict } from './decide';
import { fetchRequired, storeRequired } from './fetch-required';
import { gatherInputs } from './gather-inputs';
import type { DryRunRequest } from './schema';

/** What the gate would say, with sources fetched as for a real call. It leaves nothing behind. */
export const dryRun = operation('gate.try', async (ctx, request: DryRunRequest) => {
  const { action: key, policy: draft } = request;
  if (draft) {
    const sources = await ctx.db.source.findMany({ where: { key: { in: sourcesOf(draft) } } });
    const errors = checkRequirements({ ...draft, key }, sources);
    if (errors.length > 0) {
      throw invalid(...errors.map((error) => ({ ...error, pointer: `/policy${error.pointer}` })));
    }
  }

  const saved = await findPolicy(ctx, key);
  const policy = draft ? { ...draft, pause: saved?.pause } : saved;
  const readings = await fetchRequired(ctx, policy, request.case);
  const isKnownCase = (await ctx.db.case.count({ where: { key: request.case } })) > 0;

  return rehearse(ctx, async (tx) => {
    await holdPolicySteady(tx);
    const found = await lockCaseByKey(tx, request.case);
    await storeRequired(tx, found.id, policy, readings);
    return { ...toVerdict(decide(await gatherInputs(tx, found, request, policy))), isKnownCase };
  });
});
