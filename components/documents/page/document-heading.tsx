import { Ban, Dices, Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { CaseLink } from '@/components/case/case-link';
import { RecallNote } from '@/components/drift/recall-note';
import { CopyButton } from '@/components/ui/copy-button';
import { Note } from '@/components/ui/note';
import { Properties, Property } from '@/components/ui/properties';
import { Time } from '@/components/ui/time';
import type { DocumentView } from '@/lib/documents/schema';
import { DocumentLink } from '../document-link';
import { DocumentStatus } from '../document-status';
import { Due } from '../due';

export function DocumentHeading({ document }: { document: DocumentView }): ReactNode {
  const { id, documentType, finalType, extractor, status, rejection, dueAt } = document;

  return (
    <div className="flex flex-col gap-2">
      <div className="flex items-center gap-1.5">
        <h1 className="min-w-0 text-lg font-semibold tracking-[-0.02em] wrap-anywhere">{id}</h1>
        <CopyButton value={id} label="document id" className="mr-auto" />
        <DocumentStatus status={status} />
      </div>
      <Properties className="justify-start gap-x-7 p-0 pb-1">
        <Property label="Type">
          {finalType}
          {finalType !== documentType && <span className="meta"> (sent as {documentType})</span>}
        </Property>
        {extractor && <Property label="Extractor">{extractor}</Property>}
        {document.origin && <Property label="File">{document.origin}</Property>}
        {document.case && (
          <Property label="Case">
            <CaseLink caseKey={document.case} />
          </Property>
        )}
        <Property label="Received">
          <Time value={document.receivedAt} />
        </Property>
        {dueAt && (
          <Property label="Due">
            <Due dueAt={dueAt} status={status} />
          </Property>
        )}
      </Properties>
      {rejection && (
        <Note tone="danger" icon={Ban}>
          <b>Rejected.</b> {rejection}
        </Note>
      )}
      <Routing document={document} />
      <RecallNote document={document} />
    </div>
  );
}

function Routing({ document: { reasons, status } }: { document: DocumentView }): ReactNode {
  if (!reasons) {
    return (
      <Note icon={Dices}>
        <b>A random sample.</b> Its confidence and routing are hidden until it has been reviewed.
      </Note>
    );
  }
  if (reasons.length === 0) return null;

  return (
    <Note tone={status === 'in_review' ? 'warn' : 'neutral'} icon={Flag}>
      <b>Why it went to review</b>
      <ul>
        {reasons.map(({ detail, earlier }, index) => (
          <li key={index}>
            {detail}
            {earlier && (
              <>
                {' '}
                See <DocumentLink document={earlier} />
              </>
            )}
          </li>
        ))}
      </ul>
    </Note>
  );
}
