'use client';

import { type ReactNode, useState } from 'react';
import { SmallButton } from '@/components/case/small-button';
import { Card } from '@/components/ui/card';
import { byName, ChoiceField } from '@/components/ui/choice-field';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import { useCan } from '@/lib/client/me';
import { useApiList, useApiMutation } from '@/lib/client/use-api';
import type { ToolRule } from '@/lib/tool-calls/schema';

interface Props {
  rules: ToolRule[];
  onClose: () => void;
}

export function ToolRules({ rules }: Pick<Props, 'rules'>): ReactNode {
  const canManage = useCan('policy.manage');
  const [leaving, setLeaving] = useState<ToolRule | null>(null);
  if (rules.length === 0)
    return (
      <Card className="px-4 py-3 text-ink-2">No tool is mapped, so the hook stops nothing.</Card>
    );

  return (
    <Card>
      <Table label="Mapped tools" className="min-w-120">
        <TableHead>
          <Th>Tool</Th>
          <Th>If its input contains</Th>
          <Th>Action</Th>
          {canManage && (
            <Th>
              <span className="sr-only">Actions</span>
            </Th>
          )}
        </TableHead>
        <tbody>
          {rules.map((rule, index) => (
            <Tr key={index} className="wrap-anywhere *:align-middle">
              <Td>
                <code>{rule.tool}</code>
              </Td>
              <Td>
                {rule.inputContains ? (
                  <code>{rule.inputContains}</code>
                ) : (
                  <span className="meta">anything</span>
                )}
              </Td>
              <Td>
                <code>{rule.action}</code>
              </Td>
              {canManage && (
                <Td className="text-right">
                  <SmallButton
                    aria-label={`Remove the rule for ${rule.tool}`}
                    onClick={() => setLeaving(rule)}
                  >
                    Remove
                  </SmallButton>
                </Td>
              )}
            </Tr>
          ))}
        </tbody>
      </Table>
      {leaving && (
        <RemoveRuleDialog rules={rules} rule={leaving} onClose={() => setLeaving(null)} />
      )}
    </Card>
  );
}

function RemoveRuleDialog({ rules, rule, onClose }: Props & { rule: ToolRule }): ReactNode {
  const put = useApiMutation('PUT /gate/tools', { onSuccess: onClose });
  const items = rules.filter((each) => JSON.stringify(each) !== JSON.stringify(rule));
  return (
    <Dialog
      title={`Remove the rule for ${rule.tool}?`}
      description={`Such a call then runs without the gate being asked about ${rule.action}.`}
      onClose={onClose}
      error={put.error}
      submit={{
        label: 'Remove',
        pending: put.isPending,
        onSubmit: () => put.mutate({ body: { items } }),
      }}
    />
  );
}

export function AddRuleDialog({ rules, onClose }: Props): ReactNode {
  const actions = useApiList('GET /actions').data ?? [];
  const [draft, setDraft] = useState({ tool: '', inputContains: '', action: '' });
  const put = useApiMutation('PUT /gate/tools', { onSuccess: onClose });
  const rule = {
    ...draft,
    inputContains: draft.inputContains.trim() || null,
  };
  const obstacle =
    (actions.length === 0 && 'Declare an action on the Sources page first.') ||
    ((!rule.tool.trim() || !rule.action) && 'Name the tool and its action first.');

  return (
    <Dialog
      title="Map a tool to an action"
      onClose={onClose}
      error={put.error}
      submit={{
        label: 'Map it',
        pending: put.isPending,
        disabledReason: obstacle,
        onSubmit: () => put.mutate({ body: { items: [...rules, rule] } }),
      }}
    >
      <Field
        label="Tool"
        hint="Such as Bash or mcp__billing__refund. End it with * for every name that starts so."
      >
        <Input
          className="font-mono"
          autoComplete="off"
          value={draft.tool}
          onChange={({ target }) => setDraft({ ...draft, tool: target.value })}
        />
      </Field>
      <Field
        label="If its input contains"
        aside="Optional"
        hint="Such as terraform apply. This catches mistakes, not an agent that rewords a command."
      >
        <Input
          className="font-mono"
          autoComplete="off"
          value={draft.inputContains}
          onChange={({ target }) => setDraft({ ...draft, inputContains: target.value })}
        />
      </Field>
      <ChoiceField
        label="Action"
        options={[['', 'Choose…'], ...byName(actions)]}
        value={rule.action}
        onChange={(action) => setDraft({ ...draft, action })}
      />
    </Dialog>
  );
}
