'use client';

import { ChevronRight, RefreshCw } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/note';
import { Bar, BarTitle, Body, Page } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { useCan } from '@/lib/client/me';
import { useApiQuery } from '@/lib/client/use-api';
import { count } from '@/lib/core/words';
import type { DocumentTypeView } from '@/lib/documents/document-types/schema';
import { CheckList } from './check-list';
import { listSegments } from './edit-rules';
import { FieldTable } from './field-table';
import { RepeatKey } from './repeat-key';
import { SaveBar } from './save-bar';
import { useRulesDraft } from './use-rules-draft';

export function TypeScreen({ name }: { name: string }): ReactNode {
  const query = useApiQuery('GET /document-types/{name}', { params: { name } });

  return (
    <Page>
      <Bar>
        <Link href="/document-types" className="link text-ink-2">
          Types
        </Link>
        <ChevronRight className="text-ink-3" />
        <BarTitle className="min-w-0 truncate font-mono">{name}</BarTitle>
        {query.data && (
          <span className="meta ml-auto">{count(query.data.documents, 'document')}</span>
        )}
      </Bar>
      <QueryState query={query} noteClassName="m-4">
        {(type) => <Rules type={type} />}
      </QueryState>
    </Page>
  );
}

function Rules({ type }: { type: DocumentTypeView }): ReactNode {
  const draft = useRulesDraft(type);
  const canManage = useCan('types.manage');
  const editor = {
    rules: draft.rules,
    segments: listSegments(type, draft.rules),
    onChange: canManage ? draft.change : undefined,
  };

  return (
    <>
      <Body className="pt-4">
        {type.catchingUp && (
          <Note role="status" tone="info" icon={RefreshCw}>
            The saved rules are still reaching stored documents. Until they have, accuracy may move,
            and a document that a new duplicate key cannot yet clear is reviewed.
          </Note>
        )}
        <FieldTable type={type} {...editor} />
        <div className="grid items-start gap-5 *:min-w-0 lg:grid-cols-[3fr_2fr]">
          <CheckList {...editor} />
          <RepeatKey {...editor} />
        </div>
      </Body>
      {canManage && <SaveBar type={type} draft={draft} />}
    </>
  );
}
