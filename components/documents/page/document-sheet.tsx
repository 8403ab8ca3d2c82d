'use client';

import { type ReactNode, useState } from 'react';
import { useShortcut } from '@/components/keyboard/use-shortcut';
import { looks } from '@/components/reviews/row-states';
import { Heading } from '@/components/ui/heading';
import { Body } from '@/components/ui/page';
import { type QueryLike, QueryState } from '@/components/ui/query-state';
import type { Mark } from '@/components/viewer/mark';
import { Split } from '@/components/viewer/split';
import { Viewer } from '@/components/viewer/viewer';
import { inReadingOrder, layOutFields } from '@/lib/documents/line-items';
import type { DocumentView, Field } from '@/lib/documents/schema';
import type { History } from '@/lib/results/history-schema';
import { DocumentHeading } from './document-heading';
import { FieldTable } from './field-table';
import { ItemsTable } from './items-table';
import { OtherExtractions } from './other-extractions';
import { Timeline } from './timeline';

interface DocumentSheetProps {
  document: DocumentView;
  history: QueryLike<History>;
}

const moving = { repeat: true, inPalette: false };

export function DocumentSheet({ document, history }: DocumentSheetProps): ReactNode {
  const [focused, setFocused] = useState<string | null>(null);
  const blocks = layOutFields(document.fields);
  const names = inReadingOrder(blocks).map(({ name }) => name);

  function move(by: number): void {
    const place = focused === null ? -1 : names.indexOf(focused);
    setFocused(names[Math.max(0, place + by)] ?? focused);
  }
  useShortcut({ keys: 'J', label: 'Next field', ...moving }, () => move(1));
  useShortcut({ keys: 'K', label: 'Previous field', ...moving }, () => move(-1));

  const following = { focused, onSelect: setFocused };
  const checks = new Map(history.data?.checks.map((check) => [check.name, check]));
  const reading = { status: document.status, checks, ...following };

  return (
    <Split
      page={<Viewer document={document} marks={document.fields.map(toMark)} keys {...following} />}
    >
      <Body className="gap-4">
        <DocumentHeading document={document} />
        {blocks.length === 0 && <p className="text-ink-2">The extractor found no fields.</p>}
        {blocks.map((block, index) =>
          block.kind === 'list' ? (
            <FieldTable key={index} fields={block.fields} reading={reading} />
          ) : (
            <ItemsTable key={index} table={block} reading={reading} />
          ),
        )}
        <div>
          <Heading>History</Heading>
          <QueryState query={history}>{({ entries }) => <Timeline entries={entries} />}</QueryState>
        </div>
        {history.data && <OtherExtractions history={history.data} />}
      </Body>
    </Split>
  );
}

function toMark({ name, value, box, span, verdict }: Field): Mark {
  const look = verdict ? looks[verdict] : undefined;
  return { name, value, box, span, tone: look?.tone, word: look?.word };
}
