import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { State } from '@/components/ui/state';
import { Td } from '@/components/ui/table';
import type { Domain, Member } from '@/lib/sources/domain-schema';
import type { PolicyProps } from './policy';
import { PolicyTable } from './policy-table';

export function DomainTable({ policy, onEdit }: PolicyProps): ReactNode {
  return (
    <PolicyTable
      kind="domain"
      items={policy.domains}
      columns={['Owners', 'Deputies']}
      describe={({ members }) =>
        members.every(({ obstacle }) => obstacle) && (
          <State tone="danger" icon={TriangleAlert}>
            Nobody can sign
          </State>
        )
      }
      onEdit={onEdit}
    >
      {(domain) => (
        <>
          <Members domain={domain} role="owner" />
          <Members domain={domain} role="deputy" />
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
      {members.map(({ email, name, obstacle }) => (
        <div key={email}>
          {name} <span className={name ? 'meta' : undefined}>{email}</span>
          {obstacle && <p className="text-xs text-warn">{obstacle}</p>}
        </div>
      ))}
    </Td>
  );
}
