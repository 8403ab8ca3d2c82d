import { canonicalDigest, sha256 } from '@/lib/core/digest';
import { HoldpointError, invalid } from '@/lib/core/error';
import { callerKey } from '@/lib/core/fields';
import { operation } from '@/lib/core/operation';
import { orInvalid, validate } from '@/lib/core/validate';
import { replayThresholds } from '../labels/replay-thresholds';
import { lockTypes } from '../lock-types';
import { transact, type Transaction } from '@/lib/events/transact';
import { catchUpOnePage } from './catch-up';
import { findRuleErrors } from './check-rules';
import { inOrder, sameRules } from './compare-rules';
import { rulesOf, withRules } from './read-rules';
import { ruleOf } from './rule-of';
import type { FieldRule, RulesChange, TypeRules } from './schema';
import { viewType } from './type-view';

/** Documents that have arrived keep their routes. Their scores and repeat digests follow. */
export const putType = operation(
  'types.manage',
  async (ctx, input: RulesChange & { name: string }) => {
    const name = orInvalid(validate(callerKey, input.name, ['name']));
    const errors = findRuleErrors(input);
    if (errors.length > 0) throw invalid(...errors);

    await transact(ctx, async (tx) => {
      const isNew = (await tx.db.documentType.count({ where: { name } })) === 0;
      await lockTypes(tx, [name]);
      const stored = await tx.db.documentType.findUniqueOrThrow({
        where: { name },
        include: withRules,
      });
      if (input.version !== undefined && input.version !== stored.version) {
        throw new HoldpointError(
          'stale_version',
          `The rules of ${name} have changed since you read them. Look at them again before you save.`,
          { version: stored.version },
        );
      }

      const [before, after] = [inOrder(rulesOf(stored)), inOrder(input)];
      const isChanged = !sameRules(before, after);
      if (isChanged) await storeRules(tx, name, before, after);
      if (!isChanged && !isNew) return;
      tx.emit({
        type: 'document_type.changed',
        subjectId: subjectOfType(name),
        data: { name, before: isNew ? null : before, after },
      });
    });
    return viewType(ctx, name);
  },
);

/** An event's subject is an opaque id, and a type has only its name. */
export function subjectOfType(name: string): string {
  return `type_${sha256(name).slice(0, 24)}`;
}

async function storeRules(
  tx: Transaction,
  name: string,
  before: TypeRules,
  after: TypeRules,
): Promise<void> {
  await tx.db.fieldRule.deleteMany({ where: { documentType: name } });
  await tx.db.fieldRule.createMany({
    data: after.fields.map((rule) => ({ ...rule, documentType: name })),
  });
  const needsKeys = differ(keyOf(before), keyOf(after));
  await tx.db.documentType.update({
    where: { name },
    data: {
      checks: after.checks,
      repeatKey: after.repeatKey,
      version: { increment: 1 },
      ...(needsKeys && { rekeyedTo: after.repeatKey.length > 0 ? 0n : null }),
      ...(differ(kindsOf(before.fields), kindsOf(after.fields)) && { rescoredTo: 0n }),
    },
  });
  // First, since scoring again takes documents out of the rollups by the rules as they now are.
  if (differ(requiredOf(before), requiredOf(after))) await replayValidationSets(tx, name);
  await catchUpOnePage(tx, name);
}

async function replayValidationSets(tx: Transaction, documentType: string): Promise<void> {
  const sets = await tx.db.extractor.findMany({ where: { basis: 'validation', documentType } });
  for (const { name: extractor } of sets) await replayThresholds(tx, { documentType, extractor });
}

function requiredOf({ fields }: TypeRules): string[] {
  return fields.filter(({ required }) => required).map(({ segment }) => segment);
}

/** All that bears on whether two values are the same. */
function kindsOf(fields: FieldRule[]): object[] {
  return fields
    .filter(({ kind }) => kind !== 'text' && kind !== 'identifier')
    .map(({ required, ...rule }) => rule);
}

function keyOf(rules: TypeRules): object {
  const segments = rules.repeatKey.toSorted();
  return [segments, kindsOf(segments.map((segment) => ruleOf(rules, segment)))];
}

function differ(one: object, other: object): boolean {
  return canonicalDigest(one) !== canonicalDigest(other);
}
