import type { ReactNode } from 'react';

export function Scope({ scope }: { scope: string | null }): ReactNode {
  return scope ? (
    <code className="inline-block max-w-40 wrap-break-word">{scope}</code>
  ) : (
    <span className="meta">Whole case</span>
  );
}
