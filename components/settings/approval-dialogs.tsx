'use client';

import type { ReactNode } from 'react';
import { announce } from '@/components/ui/toast';
import type { Approver } from '@/lib/approvals/schema';
import { useApiMutation } from '@/lib/client/use-api';
import type { Money } from '@/lib/core/money';
import { LimitsDialog } from './limits-dialog';

interface Closing {
  onClose: () => void;
}

export function CapsDialog({ person, onClose }: Closing & { person: Approver }): ReactNode {
  const saving = useApiMutation('PUT /approval-rules/caps/{id}', {
    onSuccess() {
      announce(`Saved the caps of ${person.name}`);
      onClose();
    },
  });
  return (
    <LimitsDialog
      title={`What ${person.name} may approve`}
      description="The most in one proposal. In any other currency, they may approve nothing."
      whenEmpty="No cap: they may approve any amount."
      initial={person.caps}
      pointer="/caps"
      saving={saving}
      onSave={(caps) => saving.mutate({ params: { id: person.id }, body: { caps } })}
      onClose={onClose}
    />
  );
}

export function SecondApproverDialog({ above, onClose }: Closing & { above: Money[] }): ReactNode {
  const saving = useApiMutation('PUT /approval-rules/second-approver', {
    onSuccess() {
      announce('Saved when a second approver is needed');
      onClose();
    },
  });
  return (
    <LimitsDialog
      title="Require a second approver above"
      description="In any other currency, every amount then takes two supervisors."
      whenEmpty="One supervisor is always enough."
      initial={above}
      pointer="/above"
      saving={saving}
      onSave={(above) => saving.mutate({ body: { above } })}
      onClose={onClose}
    />
  );
}
