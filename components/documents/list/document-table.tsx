'use client';

import { type ReactNode, useRef } from 'react';
import { useShortcut } from '@/components/keyboard/use-shortcut';
import { Table, TableHead, Th } from '@/components/ui/table';
import type { DocumentSummary } from '@/lib/results/schema';
import { DocumentRow } from './document-row';

interface DocumentTableProps {
  documents: DocumentSummary[];
  /** When the keyboard reaches the last row. */
  onEnd: () => void;
}

const moving = { repeat: true, inPalette: false };

export function DocumentTable({ documents, onEnd }: DocumentTableProps): ReactNode {
  const body = useRef<HTMLTableSectionElement>(null);

  // The focus is the selection, so Enter opens it and it keeps to its row when others arrive.
  function move(by: number): void {
    const links = [...(body.current?.querySelectorAll('a') ?? [])];
    const target = links.findIndex((link) => link === document.activeElement) + by;
    links[Math.max(0, target)]?.focus();
    if (target >= links.length - 1) onEnd();
  }
  useShortcut({ keys: 'J', label: 'Next document', ...moving }, () => move(1));
  useShortcut({ keys: 'K', label: 'Previous document', ...moving }, () => move(-1));

  return (
    <Table label="Documents" className="min-w-260 table-fixed">
      <TableHead>
        <Th className="w-[19%]">Document</Th>
        <Th>Values</Th>
        <Th className="w-30 text-right">Amount</Th>
        <Th className="w-46">Status</Th>
        <Th className="w-36">Due</Th>
        <Th className="w-28">Received</Th>
        <Th className="w-32">Reviewed</Th>
      </TableHead>
      <tbody ref={body}>
        {documents.map((each) => (
          <DocumentRow key={JSON.stringify([each.id, each.extractor])} document={each} />
        ))}
      </tbody>
    </Table>
  );
}
