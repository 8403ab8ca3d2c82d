'use client';

import { Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { SettingsFrame } from '@/components/settings/settings-frame';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { QueryState } from '@/components/ui/query-state';
import { useApiQuery } from '@/lib/client/use-api';
import { RuleTable } from './rule-table';
import { TeamDialog } from './team-dialog';
import { TeamTable } from './team-table';
import { useTeams } from './use-teams';

export function TeamsSettings(): ReactNode {
  const teams = useTeams();
  const rules = useApiQuery('GET /routing-rules');
  const [isAdding, setAdding] = useState(false);

  return (
    <SettingsFrame
      description="Rules send each escalation to a team. Its deadline counts that team’s business hours, and once overdue it climbs to the lead."
      addLabel="Add a team"
      onAdd={() => setAdding(true)}
    >
      <QueryState query={teams}>
        {({ items }) => (
          <>
            <Card>
              {items.length > 0 ? (
                <TeamTable teams={items} />
              ) : (
                <EmptyState icon={Users} title="No teams yet">
                  Until there is one, every supervisor shares the work, at all hours.
                </EmptyState>
              )}
            </Card>
            <QueryState query={rules}>
              {(routing) => <RuleTable rules={routing.items} teams={items} />}
            </QueryState>
            {isAdding && <TeamDialog teams={items} onClose={() => setAdding(false)} />}
          </>
        )}
      </QueryState>
    </SettingsFrame>
  );
}
