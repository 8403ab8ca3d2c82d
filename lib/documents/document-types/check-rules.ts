import type { FieldError } from '@/lib/core/error';
import { quote } from '@/lib/core/words';
import { type Kind, meaningOf } from './kinds/meaning';
import { ruleOf } from './rule-of';
import type { Check, FieldRule, TypeRules } from './schema';
import { tableOf } from './sheet';

export const amountKinds: Kind[] = ['money', 'number'];

/** What makes rules contradict themselves, or a check that could never run. */
export function findRuleErrors(rules: TypeRules): FieldError[] {
  const at = (pointer: string, detail: string | null): FieldError[] =>
    detail ? [{ pointer, detail }] : [];
  const segments = rules.fields.map(({ segment }) => segment);
  return [
    ...rules.fields.flatMap((rule, index) =>
      at(`/fields/${index}`, faultOfRepeat(segments, index) ?? faultOfField(rule)),
    ),
    ...rules.checks.flatMap((check, index) => at(`/checks/${index}`, faultOfCheck(check, rules))),
    ...rules.repeatKey.flatMap((segment, index) =>
      at(`/repeatKey/${index}`, faultOfRepeat(rules.repeatKey, index) ?? faultOfKeyPart(segment)),
    ),
  ];
}

export function faultOfCheck(check: Check, rules: TypeRules): string | null {
  if (check.kind === 'one_of') {
    const rule = ruleOf(rules, check.segment);
    const unread = check.values.find((value) => meaningOf(value, rule).readings.length !== 1);
    return unread
      ? `${quote(unread)} cannot be read as ${rule.segment} is. Write it otherwise.`
      : null;
  }

  const segments = segmentsOf(check);
  const twice = segments.find((segment, index) => segments.indexOf(segment) < index);
  if (twice) return `${twice} comes twice in this check. Choose another field.`;

  const [fitting, name] =
    check.kind === 'date_order' ? [['date'], 'a date'] : [amountKinds, 'money or a number'];
  const unfit = segments.find((segment) => !fitting.includes(ruleOf(rules, segment).kind));
  if (unfit) return `This check needs ${unfit} to be ${name}. Declare it so, or change the check.`;

  if (check.kind !== 'product') return null;
  const stray = segments.find((segment) => !check.equals.startsWith(tableOf(segment)));
  return stray ? `${stray} is not in the same row as ${check.equals}. Choose one that is.` : null;
}

export function segmentsOf(check: Check): string[] {
  switch (check.kind) {
    case 'sum':
      return [...check.add, ...check.subtract, check.equals];
    case 'product':
      return [check.multiply, check.by, check.equals];
    case 'date_order':
      return [check.earlier, check.later];
    case 'one_of':
      return [check.segment];
  }
}

export function faultOfRepeat(segments: string[], index: number): string | null {
  const segment = segments[index] ?? '';
  return segments.indexOf(segment) < index ? `${segment} is listed twice. Keep one.` : null;
}

function faultOfField({ segment, kind, dateOrder, decimalMark }: FieldRule): string | null {
  if (dateOrder && kind !== 'date') return `${segment} is not a date. Leave its dateOrder out.`;
  if (decimalMark && !amountKinds.includes(kind)) {
    return `${segment} is not money or a number. Leave its decimalMark out.`;
  }
  return null;
}

function faultOfKeyPart(segment: string): string | null {
  return tableOf(segment)
    ? `${segment} has a value in each row. Choose a field that has one.`
    : null;
}
