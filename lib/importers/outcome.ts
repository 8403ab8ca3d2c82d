import type { NewDocument, ReceivedBatch } from '@/lib/documents/schema';
import type { Refused, Warning } from './reading';

export type Imported = Omit<ReceivedBatch['documents'][number], 'index' | 'reasons'>;

export type Problem = { file: string } & (
  ({ kind: 'refused' } & Refused) | ({ kind: 'warning' } & Warning)
);

/** One thing that happened in an import, and the file that it is about. */
export type Outcome =
  | Problem
  | { kind: 'document'; file: string; imported: Imported; document: NewDocument }
  | { kind: 'page'; file: string; id: string }
  /** Every document of the file has had its outcome. */
  | { kind: 'end'; file: string };

export function problemOf(file: string, problem: Refused | Warning): Problem {
  return 'detail' in problem
    ? { kind: 'refused', file, ...problem }
    : { kind: 'warning', file, ...problem };
}

export function detailOf(problem: Problem): string {
  return problem.kind === 'refused' ? problem.detail : problem.warning;
}
