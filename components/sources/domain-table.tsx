import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { SourceLink } from '@/components/records/source-link';
import { State } from '@/components/ui/state';
import { Td } from '@/components/ui/table';
import type { Domain, Member } from '@/lib/sources/domain-schema';
import { describeSeconds } from '@/lib/sources/words';
import { describeTerm } from './deputy-term';
import type { Policy, PolicyProps } from './policy';
import { PolicyTable } from './policy-table';

export function DomainTable({ policy, onEdit }: PolicyProps): ReactNode {
  return (
    <PolicyTable
      kind="domain"
      items={policy.domains}
      columns={['Owners', 'Deputies', 'Has authority over']}
      describe={({ members, answerSeconds }) =>
        members.every(({ obstacle }) => obstacle) ? (
          <State tone="danger" icon={TriangleAlert}>
            Nobody can sign
          </State>
        ) : (
          `Answers a hold within ${describeSeconds(answerSeconds)}`
        )
      }
      onEdit={onEdit}
    >
      {(domain) => (
        <>
          <Members domain={domain} role="owner" />
          <Members domain={domain} role="deputy" />
          <Authority domain={domain.key} policy={policy} />
        </>
      )}
    </PolicyTable>
  );
}

function Members({ domain, role }: { domain: Domain; role: Member['role'] }): ReactNode {
  const members = domain.members.filter((member) => member.role === role);
  return (
    <Td>
      {members.length === 0 && <span className="meta">None</span>}
      {members.map(({ email, name, obstacle, ...term }) => (
        <div key={email}>
          {name} <span className={name ? 'meta' : undefined}>{email}</span>
          <p className="meta first-letter:uppercase">{describeTerm(term)}</p>
          {obstacle && <p className="text-xs text-warn">{obstacle}</p>}
        </div>
      ))}
    </Td>
  );
}

function Authority({ domain, policy }: { domain: string; policy: Policy }): ReactNode {
  const sources = policy.sources.filter((source) => source.domain === domain);
  const actions = policy.actions.filter((action) => action.domain === domain);
  return (
    <Td>
      {sources.length + actions.length === 0 && <span className="meta">Nothing yet</span>}
      {sources.map(({ key }) => (
        <div key={key}>
          <SourceLink source={key} />
        </div>
      ))}
      {actions.map(({ key }) => (
        <div key={key} className="text-ink-2">
          Readbacks of <code className="text-ink">{key}</code>
        </div>
      ))}
    </Td>
  );
}
