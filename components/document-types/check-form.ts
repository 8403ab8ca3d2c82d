import { faultOfCheck } from '@/lib/documents/document-types/check-rules';
import { check, type Check, type TypeRules } from '@/lib/documents/document-types/schema';

/** The members of every kind of check, so that changing the kind loses nothing. */
export const blankForm = {
  kind: 'sum' as Check['kind'],
  add: [] as string[],
  subtract: [] as string[],
  multiply: '',
  by: '',
  equals: '',
  tolerance: '',
  earlier: '',
  later: '',
  segment: '',
  /** One a line. */
  values: '',
};
export type CheckForm = typeof blankForm;

export function toForm(given: Check | undefined): CheckForm {
  const values = given?.kind === 'one_of' ? given.values.join('\n') : '';
  return { ...blankForm, ...given, values };
}

export function fromForm(form: CheckForm, rules: TypeRules): { check: Check } | { fault: string } {
  const parsed = check.safeParse(membersOf(form));
  if (parsed.success) {
    const fault = faultOfCheck(parsed.data, rules);
    return fault ? { fault } : { check: parsed.data };
  }
  const typed = parsed.error.issues.find(
    ({ path }) => path[0] === 'tolerance' || path[0] === 'values',
  );
  return { fault: typed?.message ?? 'Choose each of its fields.' };
}

function membersOf(form: CheckForm): object {
  const { kind, add, subtract, multiply, by, equals, earlier, later, segment } = form;
  const tolerance = form.tolerance.trim() || '0';
  switch (kind) {
    case 'sum':
      return { kind, add, subtract, equals, tolerance };
    case 'product':
      return { kind, multiply, by, equals, tolerance };
    case 'date_order':
      return { kind, earlier, later };
    case 'one_of':
      return { kind, segment, values: form.values.split('\n').filter((line) => line.trim()) };
  }
}
