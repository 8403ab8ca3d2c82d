'use client';

import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import { ErrorNote } from '@/components/ui/error-note';
import { Note } from '@/components/ui/note';
import { Time } from '@/components/ui/time';
import { announce } from '@/components/ui/toast';
import type { Fact, FactVersion } from '@/lib/cases/schema';
import { useCan } from '@/lib/client/me';
import { useApiMutation } from '@/lib/client/use-api';
import { SmallButton } from '../small-button';
import { factText } from './fact-text';

interface Props {
  caseKey: string;
  fact: Fact;
  disputed: FactVersion;
}

/** An agent's value that differs from a person's. Either choice becomes the chooser's own entry. */
export function Dispute({ caseKey, fact, disputed }: Props): ReactNode {
  const { name, issue, version } = fact;
  const canRecord = useCan('cases.record');
  const record = useApiMutation('POST /cases/{key}/facts', {
    onSuccess: () => announce(`${name} is settled`),
  });

  function choose(entry: FactVersion): void {
    const { extra, value, currency, kind, source, observedAt, messageId } = entry;
    const item = {
      ...extra,
      name,
      issue,
      version,
      value,
      currency,
      kind,
      source,
      observedAt,
      messageId,
    };
    record.mutate({ params: { key: caseKey }, body: { items: [item] } });
  }

  return (
    <>
      <Note tone="warn" icon={Bot} className="mt-1 px-2 py-1.5">
        <b>Disputed.</b> The agent says <b className="whitespace-pre-wrap">{factText(disputed)}</b>
        {disputed.source && `, from ${disputed.source}`}, <Time value={disputed.observedAt} />.
        {canRecord && (
          <div className="mt-1.5 flex flex-wrap gap-1.5">
            <SmallButton
              variant="default"
              pending={record.isPending}
              onClick={() => choose(disputed)}
            >
              Accept it
            </SmallButton>
            <SmallButton variant="default" pending={record.isPending} onClick={() => choose(fact)}>
              Dismiss it
            </SmallButton>
          </div>
        )}
      </Note>
      <ErrorNote error={record.error} className="mt-1" />
    </>
  );
}
