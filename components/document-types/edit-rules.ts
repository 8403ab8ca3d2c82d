import { amountKinds, segmentsOf } from '@/lib/documents/document-types/check-rules';
import type { DocumentTypeView, FieldRule, TypeRules } from '@/lib/documents/document-types/schema';

/** What each part of a type's screen is given. */
export interface Editor {
  rules: TypeRules;
  segments: string[];
  /** Absent for someone who may only read. */
  onChange?: (part: Partial<TypeRules>) => void;
}

/** Those seen, in the order of a document, and then those that only a rule or threshold names. */
export function listSegments(type: DocumentTypeView, rules: TypeRules): string[] {
  const named = [...type.segments, ...rules.fields.toSorted(bySegment), ...type.thresholds];
  const used = [...rules.checks.flatMap(segmentsOf), ...rules.repeatKey];
  return [...new Set([...named.map(({ segment }) => segment), ...used])];
}

/** Optional text needs no rule, unless the rule is all that is known of the field. */
export function withRule(fields: FieldRule[], rule: FieldRule, isSeen: boolean): FieldRule[] {
  const others = withoutRule(fields, rule.segment);
  if (isSeen && rule.kind === 'text' && !rule.required) return others;

  const dateOrder = rule.kind === 'date' ? rule.dateOrder : undefined;
  const decimalMark = amountKinds.includes(rule.kind) ? rule.decimalMark : undefined;
  return [...others, { ...rule, dateOrder, decimalMark }];
}

export function withoutRule(fields: FieldRule[], segment: string): FieldRule[] {
  return fields.filter((rule) => rule.segment !== segment);
}

function bySegment(one: FieldRule, other: FieldRule): number {
  return one.segment.localeCompare(other.segment, 'en');
}
