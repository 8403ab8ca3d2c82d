'use client';

import { Ban } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useQueryState } from 'nuqs';
import { type ReactNode, useState } from 'react';
import { CaseHint } from '@/components/case/case-hint';
import { CasePanel } from '@/components/case/case-panel';
import { documentHref } from '@/components/documents/document-link';
import { Button } from '@/components/ui/button';
import { ButtonLink } from '@/components/ui/button-link';
import { Detail } from '@/components/ui/detail';
import { KeyHint } from '@/components/ui/kbd';
import { Note } from '@/components/ui/note';
import { BarTitle } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { announce } from '@/components/ui/toast';
import { useApiMutation, useApiQuery } from '@/lib/client/use-api';
import { type DocumentView, UNNAMED_EXTRACTOR } from '@/lib/documents/schema';
import { asGiven } from '@/lib/reviews/judge-fields';
import { useRefusalToAmend } from './amend-button';
import { toSubmit } from './draft';
import { Interruption } from './interruption';
import { ChangeType } from './moves/change-type';
import { ReasonDialog } from './moves/reason-dialog';
import { amending, rejecting } from './moves/wording';
import { Progress } from './progress';
import { DocumentHeading } from './review-heading';
import { Sheet, SheetSkeleton } from './sheet';
import { useVerdicts } from './use-verdicts';

export function AmendScreen({ id }: { id: string }): ReactNode {
  const [extractor] = useQueryState('extractor');
  const query = useApiQuery('GET /documents/{id}', {
    params: { id },
    query: { extractor: extractor ?? undefined },
  });
  return (
    <QueryState query={query} skeleton={<SheetSkeleton />} noteClassName="m-6">
      {(document) => <Amendment document={document} />}
    </QueryState>
  );
}

function Amendment({ document }: { document: DocumentView }): ReactNode {
  const { id, extractor, revision, rejection } = document;
  const router = useRouter();
  const [asking, setAsking] = useState<'amend' | 'reject' | null>(null);
  const name = `amend:${JSON.stringify([id, extractor])}`;
  const type = useApiQuery('GET /document-types/{name}', {
    params: { name: document.documentType },
  });
  const verdicts = useVerdicts(document, type.data, {
    name,
    version: revision,
    verdicts: asGiven(document.fields),
    finalType: document.finalType,
  });

  const href = documentHref(id, extractor);
  const amend = useApiMutation('POST /documents/{id}/amend', {
    onSuccess() {
      announce(`Amended ${id}`);
      verdicts.discard();
      router.push(href);
    },
  });
  const send = (reason: string): Promise<unknown> =>
    amend.mutateAsync({
      params: { id },
      query: { extractor: extractor ?? UNNAMED_EXTRACTOR },
      body: {
        reason,
        revision: verdicts.seenVersion,
        rejected: asking === 'reject',
        finalType: verdicts.finalType,
        fields: toSubmit(document.fields, verdicts.given),
      },
    });

  const refusal = useRefusalToAmend(document);
  const changed = revision !== verdicts.seenVersion;
  const disabledReason = refusal ?? (changed && 'Start from the newer verdicts first.');

  const bar = (
    <>
      <BarTitle as="h2">Amend a document</BarTitle>
      <div className="ml-auto flex items-center gap-3">
        <KeyHint keys="?">All keys</KeyHint>
        <ButtonLink href={href} variant="quiet" onClick={verdicts.discard}>
          Discard
        </ButtonLink>
      </div>
    </>
  );
  const heading = (
    <>
      <DocumentHeading
        title={`What should change on this ${verdicts.finalType}?`}
        document={document}
        finalType={verdicts.finalType}
      />
      {refusal && <Note tone="warn">{refusal}</Note>}
      {rejection && (
        <Note tone="danger" icon={Ban}>
          <b>Rejected:</b> {rejection} · Amending it lifts the rejection.
        </Note>
      )}
    </>
  );
  const moves = (
    <>
      <ChangeType verdicts={verdicts} />
      {!rejection && (
        <Button
          variant="quiet"
          icon={Ban}
          shortcut="X"
          disabledReason={disabledReason}
          onClick={() => setAsking('reject')}
        >
          Reject
        </Button>
      )}
    </>
  );

  return (
    <Detail
      bar={bar}
      panel={document.case && <CasePanel caseKey={document.case} />}
      panelHint={document.case && <CaseHint caseKey={document.case} />}
    >
      <Sheet document={document} verdicts={verdicts} heading={heading} moves={moves}>
        {changed && (
          <Interruption action="Start from the newer verdicts" onAction={verdicts.discard}>
            {document.reviewedBy?.name ?? 'Someone'} has changed this document since you began.
          </Interruption>
        )}
        <Progress verdicts={verdicts} />
        <Button
          variant="primary"
          shortcut="Mod+Enter"
          disabledReason={disabledReason}
          onClick={() => setAsking('amend')}
        >
          Amend
        </Button>
      </Sheet>
      {asking && (
        <ReasonDialog
          {...(asking === 'amend' ? amending : rejecting)}
          name={`${name}:reason`}
          mutation={amend}
          onSubmit={send}
          onClose={() => setAsking(null)}
        />
      )}
    </Detail>
  );
}
