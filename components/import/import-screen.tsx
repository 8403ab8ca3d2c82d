'use client';

import { type ReactNode, useState } from 'react';
import { DocumentsTabs } from '@/components/documents/documents-tabs';
import { Bar, BarTitle, Body, Page } from '@/components/ui/page';
import { DropZone } from './drop-zone';
import { ImportPreview } from './import-preview';
import { ImportProgress } from './import-progress';
import { useRunningImport } from './running-import';

export function ImportScreen(): ReactNode {
  const running = useRunningImport();
  return (
    <Page>
      <Bar>
        <BarTitle className="mr-4">Documents</BarTitle>
        <DocumentsTabs />
      </Bar>
      <Body className="gap-4">{running ? <ImportProgress running={running} /> : <Choice />}</Body>
    </Page>
  );
}

const inOrder = new Intl.Collator('en', { numeric: true }).compare;

function Choice(): ReactNode {
  const [files, setFiles] = useState<File[]>([]);

  /** A file that is chosen again takes the place of the one before. */
  function add(added: File[]): void {
    const byName = new Map([...files, ...added].map((file) => [file.name, file]));
    setFiles([...byName.values()].sort((one, other) => inOrder(one.name, other.name)));
  }

  return (
    <DropZone hasFiles={files.length > 0} onFiles={add} onClear={() => setFiles([])}>
      {files.length > 0 && <ImportPreview files={files} />}
    </DropZone>
  );
}
