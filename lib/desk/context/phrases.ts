import type { Json } from '@/lib/core/json';
import { exact, inline } from '@/lib/core/markdown';

export function json(value: Json): string {
  return exact(typeof value === 'string' ? value : JSON.stringify(value));
}

export function nameOf(person: { name: string } | null): string {
  return person ? inline(person.name) : 'a person';
}

/** Joins the parts that there are. The first must be our own words: a line's start is markup. */
export function line(first: string, ...rest: (string | false | null)[]): string {
  return [first, ...rest].filter(Boolean).join(' · ');
}
