import type { Agreement } from './schema';

/** By the lowest share of agreeing fields, then the lowest lower bound. */
export function worstFirst({ agreeing: one }: Agreement, { agreeing: other }: Agreement): number {
  return (one.estimate ?? 1) - (other.estimate ?? 1) || one.lower - other.lower;
}
