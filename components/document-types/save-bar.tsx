'use client';

import { FlaskConical, TriangleAlert } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { Button } from '@/components/ui/button';
import { ErrorNote } from '@/components/ui/error-note';
import { Note } from '@/components/ui/note';
import { Foot } from '@/components/ui/page';
import { announce } from '@/components/ui/toast';
import { useApiMutation } from '@/lib/client/use-api';
import { findRuleErrors } from '@/lib/documents/document-types/check-rules';
import { describeChanges } from '@/lib/documents/document-types/compare-rules';
import type { DocumentTypeView } from '@/lib/documents/document-types/schema';
import { TrialDialog } from './trial-dialog';
import type { RulesDraft } from './use-rules-draft';

export function SaveBar({ type, draft }: { type: DocumentTypeView; draft: RulesDraft }): ReactNode {
  const { rules, base, isChanged } = draft;
  const params = { name: type.name };
  const trial = useApiMutation('POST /document-types/{name}/trial');
  const save = useApiMutation('PUT /document-types/{name}', {
    onSuccess: () => announce('Saved the rules'),
  });
  const saveRules = (): void =>
    save.mutate(
      { params, body: { ...rules, version: base.version } },
      { onSuccess: draft.discard },
    );

  const saveButton = useRef<HTMLButtonElement>(null);
  function discard(): void {
    draft.discard();
    saveButton.current?.focus();
  }

  const fault = findRuleErrors(rules)[0]?.detail;
  const isOvertaken = base.version !== type.version && !save.isPending;
  const refusal = isOvertaken ? 'Someone else has saved rules. Look at what they changed.' : fault;

  return (
    <Foot className="flex flex-col gap-2">
      {isOvertaken && (
        <Note
          role="alert"
          tone="warn"
          icon={TriangleAlert}
          className="max-h-40 overflow-y-auto"
          action={
            <button type="button" className="link flex-none font-medium" onClick={draft.overrule}>
              Keep my draft
            </button>
          }
        >
          <b>Someone else has saved rules since you began.</b> Saving yours would undo this:
          <ul>
            {describeChanges(base, type).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </Note>
      )}
      <ErrorNote
        error={save.error?.code === 'stale_version' ? null : (save.error ?? trial.error)}
      />
      <div className="flex flex-wrap items-center justify-end gap-2">
        <p role="status" className="meta mr-auto">
          {isChanged
            ? 'Not saved yet. Your draft is kept in this browser.'
            : 'These rules are in force.'}
        </p>
        {isChanged && (
          <Button variant="quiet" onClick={discard}>
            Discard
          </Button>
        )}
        <Button
          icon={FlaskConical}
          shortcut="R"
          pending={trial.isPending}
          disabledReason={fault}
          onClick={() => trial.mutate({ params, body: rules })}
        >
          Try on recent documents
        </Button>
        <Button
          ref={saveButton}
          variant="primary"
          shortcut="Mod+Enter"
          pending={save.isPending}
          disabledReason={isChanged ? refusal : 'Nothing has changed.'}
          onClick={saveRules}
        >
          Save rules
        </Button>
      </div>
      {trial.data && <TrialDialog trial={trial.data} onClose={trial.reset} />}
    </Foot>
  );
}
