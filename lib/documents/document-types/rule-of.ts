import { segmentOf } from '../values';
import type { FieldRule, TypeRules } from './schema';

export const noRules: TypeRules = { fields: [], checks: [], repeatKey: [] };

// A batch asks for each of up to two million fields.
const indexes = new WeakMap<FieldRule[], Map<string, FieldRule>>();

/** What is declared about a field or a segment. Undeclared, it is optional text. */
export function ruleOf({ fields }: Pick<TypeRules, 'fields'>, fieldName: string): FieldRule {
  const index = indexes.get(fields) ?? new Map(fields.map((rule) => [rule.segment, rule]));
  indexes.set(fields, index);

  const segment = segmentOf(fieldName);
  return index.get(segment) ?? { segment, kind: 'text', required: false };
}
