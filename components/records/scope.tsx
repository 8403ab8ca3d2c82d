import type { ReactNode } from 'react';

export function Scope({ scope }: { scope: string | null }): ReactNode {
  return scope ? <code>{scope}</code> : <span className="meta">Whole case</span>;
}
