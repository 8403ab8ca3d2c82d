import { toStorable } from '@/lib/core/validate';
import type { DraftField } from '../reading';

/** Leaves room for a repeat's number within the 300 characters that a name may have. */
const LONGEST_NAME = 290;

/** A printed label on one line. */
export function label(printed: string | undefined, fallback = 'unlabelled'): string {
  return printed?.replaceAll(/\s+/g, ' ').trim() || fallback;
}

/**
 * Numbers repeats: `TOTAL`, `TOTAL[1]`, `TOTAL[2]`. The first keeps its name, so that a type's
 * rules find it whether or not a document repeats it.
 */
export function withUniqueNames(fields: DraftField[]): DraftField[] {
  const named = fields.map((field) => ({
    ...field,
    name: toStorable(label(field.name).slice(0, LONGEST_NAME)).trimEnd(),
  }));
  const given = new Set(named.map(({ name }) => name));
  const lastNumber = new Map<string, number>();

  return named.map((field) => {
    let number = lastNumber.get(field.name);
    if (number === undefined) {
      lastNumber.set(field.name, 0);
      return field;
    }
    do number += 1;
    while (given.has(`${field.name}[${number}]`));
    lastNumber.set(field.name, number);
    return { ...field, name: `${field.name}[${number}]` };
  });
}
