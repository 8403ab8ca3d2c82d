import type { ReactNode } from 'react';

/** A long one is cut on screen. Its document has it whole. */
export function ReadValue({ value }: { value: string | null }): ReactNode {
  if (!value) return <span className="text-ink-3">Nothing</span>;
  return <code className="line-clamp-3 wrap-anywhere whitespace-pre-wrap">{value}</code>;
}
