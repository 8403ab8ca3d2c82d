'use client';

import { FlaskConical } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { Checklist } from '@/components/holds/checklist';
import { resultLooks } from '@/components/holds/results';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { ErrorNote } from '@/components/ui/error-note';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { useApiMutation } from '@/lib/client/use-api';
import type { ActionPolicy } from '@/lib/gate/action-schema';
import { readObject } from './read-object';

interface Props {
  action: string;
  limit: ActionPolicy['limit'];
  /** To try in place of the saved one. */
  policy?: ActionPolicy;
}

export function DryRun({ action, limit, policy }: Props): ReactNode {
  const [caseKey, setCaseKey] = useState('');
  const [typedParams, setTypedParams] = useState('');
  const run = useApiMutation('POST /gate/dry-run');
  const params = readObject(typedParams);
  const body = { case: caseKey.trim(), action, params: params ?? {}, policy };
  const obstacle =
    (!body.case && 'Name a case first.') ||
    (params === undefined && 'Write the parameters as a JSON object, or leave them empty.');
  // An answer to anything but what is on screen would mislead.
  const isCurrent = !obstacle && JSON.stringify(run.variables?.body) === JSON.stringify(body);
  const answer = isCurrent ? run.data : undefined;

  function runOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!obstacle) run.mutate({ body });
  }

  return (
    <div role="group" aria-label="Dry run" className="flex flex-col gap-3">
      <div className="grid items-end gap-3 md:grid-cols-[1fr_2fr_auto]">
        <Field label="Case">
          <Input
            autoComplete="off"
            className="font-mono"
            value={caseKey}
            onChange={(event) => setCaseKey(event.target.value)}
            onKeyDown={runOnEnter}
          />
        </Field>
        <Field label="Parameters" aside="Optional JSON">
          <Input
            autoComplete="off"
            className="font-mono text-xs"
            placeholder={
              limit
                ? JSON.stringify({
                    [limit.per]: '1',
                    amount: limit.amount,
                    currency: limit.currency,
                  })
                : undefined
            }
            value={typedParams}
            onChange={(event) => setTypedParams(event.target.value)}
            onKeyDown={runOnEnter}
          />
        </Field>
        <Button
          icon={FlaskConical}
          className="h-8.5"
          pending={run.isPending}
          disabledReason={obstacle}
          onClick={() => run.mutate({ body })}
        >
          Run
        </Button>
      </div>
      <ErrorNote error={isCurrent ? run.error : null} />
      {answer && (
        <Card>
          <p role="status" className="px-4 py-2.5">
            The gate would answer <Badge {...resultLooks[answer.decision]} />
            {!answer.isKnownCase && (
              <span className="meta"> The desk has no case of this name.</span>
            )}
          </p>
          {answer.findings.length > 0 && (
            <Checklist action={action} findings={answer.findings} className="border-t" />
          )}
        </Card>
      )}
    </div>
  );
}
