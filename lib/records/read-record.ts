import type { z } from 'zod';
import { callerKey } from '@/lib/core/fields';
import { operation } from '@/lib/core/operation';
import { SECOND } from '@/lib/core/time';
import { orInvalid, validate } from '@/lib/core/validate';
import { namedOwner } from '@/lib/sources/authority';
import { findSource, toContract } from '@/lib/sources/contracts';
import { currentFailures, currentRecord } from '@/lib/sources/current-records';
import { findDomain } from '@/lib/sources/domains';
import { isStale, judgeRecord, plainDemand, type Verdict } from '@/lib/sources/judge-record';
import type { recordReading } from '@/lib/sources/record-schema';
import { toRecordView } from '@/lib/sources/record-view';
import type { WhenMissing } from '@/lib/sources/schema';
import { refreshRecord } from './refresh-record';

interface RecordName {
  key: string;
  case: string;
  scope: string;
}

/** A missing record is an answer too, since the contract says what to do about it. */
export const readRecord = operation(
  'sources.read',
  async (ctx, { key, scope, ...input }: RecordName): Promise<z.input<typeof recordReading>> => {
    const source = await findSource(ctx, key);
    const contract = toContract(source);
    const caseKey = orInvalid(validate(callerKey, input.case, ['case']));
    const unstored = await refreshRecord(ctx, source, caseKey, scope);

    const found = await ctx.db.case.findUnique({ where: { key: caseKey } });
    const address = found && { caseId: found.id, sourceKey: key, scope };
    const current = address ? await currentRecord(ctx, address) : undefined;
    const [failure = unstored] = address ? await currentFailures(ctx, address) : [];
    const verdict = judgeRecord(
      contract,
      { record: current?.facts, failure },
      plainDemand,
      ctx.now,
    );
    const owner = namedOwner(await findDomain(ctx, contract.domain))?.email ?? null;

    const reading = {
      ...contract,
      owner,
      usable: verdict.result !== 'unknown',
      advice: `${verdict.detail}. ${nextStep(verdict, contract.whenMissing)}`,
    };
    if (!current) {
      return { ...reading, record: null, freshness: 'missing', ageSeconds: null, receipt: null };
    }

    const age = ctx.now.getTime() - current.row.verifiedAt.getTime();
    return {
      ...reading,
      record: toRecordView(current.row, caseKey),
      freshness: isStale(contract, current.facts, ctx.now) ? 'stale' : 'fresh',
      ageSeconds: Math.max(0, Math.floor(age / SECOND)),
      receipt: current.facts.receiptId,
    };
  },
);

const whenUnusable: Record<WhenMissing, string> = {
  fail_closed: 'Do not act until the source answers.',
  surface_to_owner: "Do not act. Ask the gate, which brings this to the domain's owner.",
  fail_open: 'Ask the gate. It may let a reversible action go ahead with a warning.',
};

function nextStep({ result, code }: Verdict, whenMissing: WhenMissing): string {
  if (result === 'allow') return 'Ask the gate before acting.';
  if (result === 'deny') return 'Do not act until it is cleared or its owner signs it.';
  if (code === 'record_disputed') return 'Do not act until a later version arrives.';
  return whenUnusable[whenMissing];
}
