import type { Json } from '@/lib/core/json';

/** The formats give one thing many names. This takes whichever holds text. */
export function firstText(...values: (Json | undefined)[]): string | null {
  return values.find((value) => typeof value === 'string') ?? null;
}
