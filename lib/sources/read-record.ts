import type { z } from 'zod';
import { operation } from '@/lib/core/operation';
import { SECOND } from '@/lib/core/time';
import { namedOwner } from './authority';
import { findSource, toContract } from './contracts';
import { currentRecord, toRecordView } from './current-records';
import { findDomain } from './domains';
import { isStale, judgeRecord, plainDemand, type Verdict } from './judge-record';
import type { recordReading, WhenMissing } from './schema';

interface RecordName {
  key: string;
  case: string;
  scope: string;
}

/** A missing record is an answer too, since the contract says what to do about it. */
export const readRecord = operation(
  'sources.read',
  async (ctx, { key, scope, ...input }: RecordName): Promise<z.input<typeof recordReading>> => {
    const contract = toContract(await findSource(ctx, key));
    const caseKey = input.case.trim();
    const found = await ctx.db.case.findUnique({ where: { key: caseKey } });
    const current = found
      ? await currentRecord(ctx, { caseId: found.id, sourceKey: key, scope })
      : undefined;
    const verdict = judgeRecord(contract, current?.facts, plainDemand, ctx.now);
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
