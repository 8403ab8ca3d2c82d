import type { HoldInDetail } from '@/lib/gate/hold-schema';
import { holdWords, isSignable as isSignableCode } from '@/lib/holds/words';
import { nameOfBlocker } from './objections';
import { isWith } from './results';

/** Whether a signature is what it waits for. */
export function isSignable({ status, code }: HoldInDetail): boolean {
  return status === 'open' && isSignableCode(code);
}

export function headline(hold: HoldInDetail): string {
  if (!isSignable(hold) || hold.refusal) return hold.title;
  return `Sign ${hold.source} for ${hold.scope ?? hold.case}?`;
}

/** Why it is on hold, and what it waits for. */
export function explanation(hold: HoldInDetail): string {
  const { status, detail, code, record, lastSigned } = hold;
  if (status === 'closed') return `Why it was held: ${detail}.`;

  if (hold.declined) return `${detail}. An owner has refused it, and can still change their mind.`;

  const hasChanged = isSignable(hold) && lastSigned && lastSigned.record.id !== record?.id;
  const sequel = hasChanged
    ? `The receipt for version ${lastSigned.record.version} does not cover it.`
    : holdWords[code].waitsFor;
  const cause =
    code === 'record_blocked' && record?.summary ? ` Its source says: “${record.summary}”` : '';
  return `${detail}.${cause} ${sequel}`;
}

export function ownership(hold: HoldInDetail, reader: string | null): string {
  const { status, domain, owner, ownerName } = hold;
  if (status === 'closed') return domain ?? 'No domain';

  const who = isWith(hold, reader)
    ? 'yours to answer'
    : `with ${ownerName ?? owner ?? 'the admins'}`;
  return `${domain ?? 'No domain'} · ${who}`;
}

/** What signing leads to, so that nobody expects more of it. */
export function afterSigning({ gate: [standing], source, scope }: HoldInDetail): string {
  if (!standing) return 'Closes this hold';

  const others = standing.findings.filter(
    (each) => each.result !== 'allow' && !(each.source === source && each.scope === scope),
  );
  const [only] = others;
  if (!only) return `Closes this hold; nothing else blocks ${standing.action}`;

  const name = others.length === 1 && nameOfBlocker(only);
  return `Closes this hold; ${name || 'other reasons'} will still block ${standing.action}`;
}
