import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import type { Attempt } from '@/lib/cases/schema';
import { describeGap } from '@/lib/evidence/report';

export function Gaps({ attempts }: { attempts: Attempt[] }): ReactNode {
  return (
    <ul className="space-y-2">
      {attempts.map((attempt) => {
        const { outcome, query, details } = describeGap(attempt);
        return (
          <li
            key={attempt.id}
            className="grid break-inside-avoid grid-cols-[4rem_minmax(0,1fr)] items-start justify-items-start"
          >
            <Badge tone={attempt.outcome === 'failed' ? 'danger' : 'warn'}>{outcome}</Badge>
            <div>
              <p className="font-medium">{query}</p>
              {details.map(({ label, text }) => (
                <p key={label} className="text-ink-2">
                  <span className="meta">{label}:</span> {text}
                </p>
              ))}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
