import { systemActor } from '@/lib/core/actor';
import { newId } from '@/lib/core/ids';
import type { Context } from '@/lib/core/operation';
import type { Row } from '@/lib/db/client';
import type { Transaction } from '@/lib/events/transact';
import { signersOf } from '@/lib/sources/authority';
import { findDomains } from '@/lib/sources/domains';
import { forView, toNoticeView } from './notice-view';

type NewNotice = Pick<Row.Notice, 'kind' | 'detail' | 'domainKey'> &
  Partial<Pick<Row.Notice, 'caseId' | 'operationId'>>;

/** It goes to those who can sign for its domain now, or else to the admins. */
export async function raiseNotice(tx: Transaction, notice: NewNotice): Promise<void> {
  const recipients = await findRecipients(tx, notice.domainKey);
  const row = await tx.db.notice.create({
    data: { ...notice, id: newId('ntc'), recipients, createdAt: tx.now },
    include: forView,
  });
  const about = { subjectId: row.id, caseId: row.caseId ?? undefined };
  tx.emit({ type: 'notice.raised', ...about, data: toNoticeView(tx, row) }, systemActor);
}

async function findRecipients(ctx: Context, domainKey: string | null): Promise<string[]> {
  const signers = (await findDomains(ctx, domainKey ? [domainKey] : [])).flatMap(signersOf);
  const people =
    signers.length > 0
      ? signers
      : await ctx.db.person.findMany({ where: { roles: { has: 'admin' }, disabledAt: null } });
  return people.map(({ email }) => email);
}
