import { type FieldError, invalid } from '@/lib/core/error';
import { limits } from '@/lib/core/limits';
import { ruleOf } from '@/lib/documents/document-types/rule-of';
import type { TypeRules } from '@/lib/documents/document-types/schema';
import { tooManyFields } from '@/lib/documents/schema';
import { sameValue, type Score, scoreOf, segmentOf, type Verdict } from '@/lib/documents/values';
import type { FieldVerdict, GivenVerdict } from './schema';

interface MachineField {
  position: number;
  name: string;
  value: string | null;
}

export interface JudgedField extends MachineField {
  segment: string;
  verdict: Verdict;
  correction: string | null;
  score: Score;
}

/** Matches verdicts to a document's fields and scores them. Missed fields go at the end. */
export function judgeFields(
  fields: MachineField[],
  verdicts: FieldVerdict[],
  { sample, rules }: { sample: boolean; rules?: TypeRules },
): JudgedField[] {
  const byName = new Map(fields.map((field) => [field.name, field]));
  const errors = verdicts.flatMap((given, index) => {
    const fault = faultOf(given, byName.get(given.name));
    return fault ? [{ ...fault, pointer: `/fields/${index}${fault.pointer}` }] : [];
  });
  if (sample) errors.push(...leftOut(fields, verdicts));
  if (errors.length > 0) throw invalid(...errors);

  let size = fields.length;
  const judged = verdicts.flatMap(({ name, verdict, value: given = null }) => {
    if (verdict === null) return [];
    const { position, value } = byName.get(name) ?? { position: size++, value: null };
    const correction = bringsValue(verdict) ? given : null;
    const field = { position, name, segment: segmentOf(name), value, verdict, correction };
    return { ...field, score: scoreOf(field, rules && ruleOf(rules, name)) };
  });
  if (size > limits.fieldsPerDocument) throw invalid({ pointer: '/fields', detail: tooManyFields });
  return judged;
}

/** Verdicts as they were given, to be given again. */
export function asGiven(
  fields: { name: string; verdict: Verdict | null; correction: string | null }[],
): GivenVerdict[] {
  return fields.flatMap(({ name, verdict, correction }) =>
    verdict ? { name, verdict, value: correction ?? undefined } : [],
  );
}

function bringsValue(verdict: Verdict): boolean {
  return verdict === 'corrected' || verdict === 'missed';
}

function faultOf(given: FieldVerdict, field?: MachineField): FieldError | null {
  const { name, verdict, value = null } = given;
  if (verdict === null) return null;
  if (!field && verdict !== 'missed') {
    const detail = `The document has no field "${name}". To add it, use the verdict "missed".`;
    return { pointer: '/name', detail };
  }
  if (field && verdict === 'missed') {
    const detail = `The document has a field "${name}". To change it, use the verdict "corrected".`;
    return { pointer: '/verdict', detail };
  }
  if (bringsValue(verdict) && value === null) {
    return { pointer: '/value', detail: `The verdict "${verdict}" needs the right value.` };
  }
  if (field && verdict === 'correct' && value !== null && !sameValue(value, field.value)) {
    return { pointer: '/verdict', detail: 'This value differs, so use the verdict "corrected".' };
  }
  return null;
}

function leftOut(fields: MachineField[], verdicts: FieldVerdict[]): FieldError[] {
  const named = new Set(verdicts.flatMap(({ name, verdict }) => (verdict ? name : [])));
  return fields
    .filter(({ name }) => !named.has(name))
    .map(({ name }) => ({
      pointer: '/fields',
      detail: `A sample needs a verdict on every field. Give one on "${name}".`,
    }));
}
