'use client';

import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Menu, MenuChoice } from '@/components/ui/menu';
import { announce } from '@/components/ui/toast';
import type { Issue } from '@/lib/cases/details-schema';
import { useCan } from '@/lib/client/me';
import { useApiMutation } from '@/lib/client/use-api';
import { humanize } from '@/lib/core/words';

const options = (['open', 'resolved'] as const).map((value) => ({ value, label: humanize(value) }));

export function IssueStatus({ caseKey, issue }: { caseKey: string; issue: Issue }): ReactNode {
  const { name, status, setBy } = issue;
  const canRecord = useCan('cases.record');
  const set = useApiMutation('POST /cases/{key}/issues');

  function choose(status: Issue['status']): void {
    set.mutate(
      { params: { key: caseKey }, body: { items: [{ name, status }] } },
      { onError: ({ message }) => announce(message, 'danger') },
    );
  }

  const badge = (
    <Badge
      tone={status === 'resolved' ? 'ok' : 'neutral'}
      title={setBy ? `Set by ${setBy.name}` : undefined}
    >
      {humanize(status)}
      {canRecord && <ChevronDown />}
    </Badge>
  );
  if (!canRecord) return badge;

  const trigger = (
    <button
      type="button"
      aria-label={`${humanize(status)}: status of ${name}`}
      className="relative flex flex-none rounded-sm max-md:after:absolute max-md:after:-inset-3"
    >
      {badge}
    </button>
  );
  return (
    <Menu trigger={trigger} align="end">
      <MenuChoice label="Status" value={status} options={options} onChange={choose} />
    </Menu>
  );
}
