'use client';

import type { ReactNode } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { QueryState } from '@/components/ui/query-state';
import { useApiQuery } from '@/lib/client/use-api';
import type { Citation } from '@/lib/evidence/claim-schema';
import { locateExcerpt } from '@/lib/evidence/rules/excerpt';
import { nameSource } from '@/lib/evidence/words';
import { Passage } from './passage';

export function SourceTextDialog({
  source,
  onClose,
}: {
  source: Citation;
  onClose: () => void;
}): ReactNode {
  const query = useApiQuery('GET /citations/{id}', { params: { id: source.id } });

  return (
    <Dialog
      title={nameSource(source)}
      description={`The text as ${source.author.name} attached it. The server has not fetched the source.`}
      className="max-w-2xl"
      onClose={onClose}
    >
      <QueryState query={query}>
        {({ text, excerpt }) => <SourceText text={text ?? ''} excerpt={excerpt} />}
      </QueryState>
    </Dialog>
  );
}

function SourceText({ text, excerpt }: { text: string; excerpt: string | null }): ReactNode {
  const quote = excerpt && locateExcerpt(text, excerpt);
  return (
    <blockquote
      dir="auto"
      tabIndex={0}
      className="max-h-96 overflow-auto rounded-md border px-3 py-2 wrap-anywhere whitespace-pre-wrap text-ink-2"
    >
      {quote ? <Passage {...quote} ref={reveal} /> : text}
    </blockquote>
  );
}

function reveal(mark: HTMLElement | null): void {
  mark?.scrollIntoView({ block: 'center' });
}
