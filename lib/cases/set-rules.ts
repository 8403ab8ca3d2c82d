import { operation } from '@/lib/core/operation';
import { transact } from '@/lib/events/transact';
import { lockCaseByKey } from './lock-case';

export const setRules = operation(
  'cases.instruct',
  (ctx, { key, items: rules }: { key: string; items: string[] }) =>
    transact(ctx, async (tx) => {
      const { id } = await lockCaseByKey(tx, key);
      const before = await tx.db.case.findUniqueOrThrow({ where: { id }, select: { rules: true } });
      if (JSON.stringify(before.rules) !== JSON.stringify(rules)) {
        await tx.db.case.update({ where: { id }, data: { rules } });
        tx.emit({ type: 'case.rules_set', subjectId: id, caseId: id, data: { rules } });
      }
      return { items: rules };
    }),
);
