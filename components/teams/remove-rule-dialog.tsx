'use client';

import type { ReactNode } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { announce } from '@/components/ui/toast';
import { useApiMutation } from '@/lib/client/use-api';
import type { RoutingRule } from '@/lib/teams/schema';
import { describeConditions } from './wording';

interface Props {
  rules: RoutingRule[];
  rule: RoutingRule;
  onClose: () => void;
}

export function RemoveRuleDialog({ rules, rule, onClose }: Props): ReactNode {
  const save = useApiMutation('PUT /routing-rules', {
    onSuccess() {
      announce('Removed the rule');
      onClose();
    },
  });

  return (
    <Dialog
      title={`Remove the rule “${describeConditions(rule)}”?`}
      description="New escalations go by the next rule that matches. Waiting ones keep their teams and deadlines."
      onClose={onClose}
      error={save.error}
      submit={{
        label: 'Remove rule',
        pending: save.isPending,
        onSubmit: () => save.mutate({ body: { items: rules.filter((each) => each !== rule) } }),
      }}
    />
  );
}
