'use client';

import { type ReactNode, useState } from 'react';
import { SmallButton } from '@/components/case/small-button';
import { ExampleDialog } from '@/components/criteria/example-dialog';
import { MarkLine } from '@/components/scorecard/mark-line';
import { announce } from '@/components/ui/toast';
import { useCan } from '@/lib/client/me';
import { useApiMutation } from '@/lib/client/use-api';
import type { Example } from '@/lib/criteria/schema';
import type { Escalation } from '@/lib/escalations/schema';

/** What a finished escalation can teach the agents. */
export function Hindsight({ escalation }: { escalation: Escalation }): ReactNode {
  const canWork = useCan('escalations.work');
  const [isTeaching, setTeaching] = useState(false);
  return (
    <MarkLine
      of="escalation"
      id={escalation.id}
      mark={escalation.markedUnnecessary}
      canMark={canWork}
    >
      {canWork && <SmallButton onClick={() => setTeaching(true)}>Make it an example</SmallButton>}
      {isTeaching && <Teach escalation={escalation} onClose={() => setTeaching(false)} />}
    </MarkLine>
  );
}

function Teach({
  escalation,
  onClose,
}: {
  escalation: Escalation;
  onClose: () => void;
}): ReactNode {
  const add = useApiMutation('POST /criteria/examples', {
    onSuccess() {
      announce('Added to the criteria.');
      onClose();
    },
  });
  return (
    <ExampleDialog
      title="Make it an example"
      draft={`example:${escalation.id}`}
      start={draftOf(escalation)}
      change={add}
      onSave={(body) => add.mutateAsync({ body })}
      onClose={onClose}
    />
  );
}

function draftOf({
  id,
  trigger,
  summary,
  title,
  note,
  answer,
  markedUnnecessary,
}: Escalation): Example {
  return {
    situation: summary ?? title ?? '',
    decision: markedUnnecessary ? 'resolve' : 'escalate',
    trigger: markedUnnecessary ? null : trigger,
    reasoning: markedUnnecessary?.reason ?? answer ?? note ?? '',
    escalationId: id,
  };
}
