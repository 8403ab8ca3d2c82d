import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { SourceLink } from '@/components/records/source-link';
import { State } from '@/components/ui/state';
import type { ActionPolicy } from '@/lib/gate/action-schema';

/** A policy that was saved with a decision may lack `approval` and `limit`. */
type Terms = Pick<ActionPolicy, 'requires'> & Partial<Pick<ActionPolicy, 'approval' | 'limit'>>;

export function ActionTerms({ policy }: { policy: Terms }): ReactNode {
  const { requires, approval, limit } = policy;
  if (requires.length === 0 && !approval && !limit) {
    return (
      <State tone="warn" icon={TriangleAlert}>
        Requires no record or approval
      </State>
    );
  }

  return (
    <ul className="text-ink-2">
      {requires.map(({ source, scopesFrom, receipt }) => (
        <li key={source}>
          <SourceLink source={source} /> {receipt ? 'signed' : 'clear or signed'}
          {scopesFrom && (
            <>
              , for each scope in <SourceLink source={scopesFrom} />
            </>
          )}
        </li>
      ))}
      {approval && <li>A supervisor’s approval, every time</li>}
      {limit && (
        <li>
          An approval above{' '}
          <code className="text-ink">
            {limit.amount} {limit.currency}
          </code>{' '}
          in all for one <code className="text-ink">{limit.per}</code>
        </li>
      )}
    </ul>
  );
}
