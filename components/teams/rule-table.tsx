'use client';

import { ArrowDown, ArrowUp, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ADMINS_ONLY } from '@/components/settings/wording';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { ErrorNote } from '@/components/ui/error-note';
import { Heading } from '@/components/ui/heading';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import { useCan } from '@/lib/client/me';
import { useApiMutation } from '@/lib/client/use-api';
import { humanize } from '@/lib/core/words';
import type { RoutingRule, Team } from '@/lib/teams/schema';
import { RemoveRuleDialog } from './remove-rule-dialog';
import { RuleDialog } from './rule-dialog';
import { describeConditions, describeDeadline, takesEverything } from './wording';

export function RuleTable({ rules, teams }: { rules: RoutingRule[]; teams: Team[] }): ReactNode {
  const canManage = useCan('teams.manage');
  const [editing, setEditing] = useState<number | null>(null);
  const [removing, setRemoving] = useState<RoutingRule | null>(null);
  const save = useApiMutation('PUT /routing-rules');
  const replace = (items: RoutingRule[]): void => {
    if (!save.isPending) save.mutate({ body: { items } });
  };

  return (
    <section aria-label="Routing rules" className="mt-3">
      <Heading
        aside={
          <Button
            icon={Plus}
            className="text-sm"
            disabledReason={!canManage && ADMINS_ONLY}
            onClick={() => setEditing(rules.length)}
          >
            Add a rule
          </Button>
        }
      >
        Routing rules
      </Heading>
      <ErrorNote error={save.error} className="mb-2" />
      <Card>
        <Table label="Routing rules" className="min-w-180 [&_td]:h-10 [&_td]:align-middle">
          <TableHead>
            <Th>The first that matches</Th>
            <Th>Team</Th>
            <Th>Priority</Th>
            <Th>Deadline, in business time</Th>
            {canManage && (
              <Th className="w-0">
                <span className="sr-only">Actions</span>
              </Th>
            )}
          </TableHead>
          <tbody>
            {rules.map((rule, index) => (
              <Tr key={index}>
                <Td className="wrap-anywhere">
                  <span className="meta mr-2 tabular-nums">{index + 1}</span>
                  {describeConditions(rule)}
                  {rules.slice(0, index).some(takesEverything) && (
                    <span className="ml-2 text-xs text-warn">Never reached. Move it up.</span>
                  )}
                </Td>
                <Td>{teams.find(({ key }) => key === rule.team)?.name ?? 'Everyone'}</Td>
                <Td>{humanize(rule.priority)}</Td>
                <Td>{describeDeadline(rule.deadlineMinutes)}</Td>
                {canManage && (
                  <Actions
                    {...{ rules, rule, index, replace }}
                    onEdit={() => setEditing(index)}
                    onRemove={() => setRemoving(rule)}
                  />
                )}
              </Tr>
            ))}
            <Tr className="text-ink-3">
              <Td>Where none matches</Td>
              <Td>Everyone</Td>
              <Td>Normal</Td>
              <Td colSpan={canManage ? 2 : 1}>
                The usual: 15 minutes for a customer’s request, otherwise 30
              </Td>
            </Tr>
          </tbody>
        </Table>
      </Card>
      {editing !== null && (
        <RuleDialog rules={rules} index={editing} teams={teams} onClose={() => setEditing(null)} />
      )}
      {removing && rules.includes(removing) && (
        <RemoveRuleDialog rules={rules} rule={removing} onClose={() => setRemoving(null)} />
      )}
    </section>
  );
}

interface ActionsProps {
  rules: RoutingRule[];
  rule: RoutingRule;
  index: number;
  replace: (rules: RoutingRule[]) => void;
  onEdit: () => void;
  onRemove: () => void;
}

function Actions({ rules, rule, index, replace, onEdit, onRemove }: ActionsProps): ReactNode {
  const name = `rule ${index + 1}`;
  const others = rules.toSpliced(index, 1);
  return (
    <Td>
      <div className="flex justify-end">
        {index > 0 && (
          <Button
            variant="quiet"
            icon={ArrowUp}
            aria-label={`Move ${name} up`}
            onClick={() => replace(others.toSpliced(index - 1, 0, rule))}
          />
        )}
        <Button
          variant="quiet"
          icon={ArrowDown}
          aria-label={`Move ${name} down`}
          className={index === others.length ? 'invisible' : undefined}
          onClick={() => replace(others.toSpliced(index + 1, 0, rule))}
        />
        <Button variant="quiet" aria-label={`Edit ${name}`} onClick={onEdit}>
          Edit
        </Button>
        <Button variant="quiet" aria-label={`Remove ${name}`} onClick={onRemove}>
          Remove
        </Button>
      </div>
    </Td>
  );
}
