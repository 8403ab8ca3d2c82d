'use client';

import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { download, usesDecimalComma } from '@/components/ui/download';
import { RadioGroup } from '@/components/ui/radio-group';
import { apiUrl } from '@/lib/client/api';
import { type ActivityFilters, toActivityQuery } from './use-activity-filters';

const files = [
  ['events.csv', 'CSV, for a spreadsheet', 'A row per event: when, who, which case and what.'],
  [
    'events.jsonl',
    'Signed JSON Lines, as evidence',
    'All details, hashes and receipts. “holdpoint verify” checks it offline.',
  ],
] as const;

export function ExportLog({ filters }: { filters: ActivityFilters }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [file, setFile] = useState<(typeof files)[number][0]>('events.csv');

  function save(): void {
    const delimiter =
      file === 'events.csv' && usesDecimalComma() ? ('semicolon' as const) : undefined;
    const query = { ...toActivityQuery(filters), delimiter };
    download(apiUrl(`GET /exports/${file}`, { query }), file);
    setOpen(false);
  }

  return (
    <>
      <Button icon={Download} shortcut="E" onClick={() => setOpen(true)}>
        Export
      </Button>
      <Dialog
        open={isOpen}
        title="Export the log"
        description={
          Object.values(filters).some(Boolean)
            ? 'Every event that matches the filters.'
            : 'Every event. Set filters to export fewer.'
        }
        submit={{ label: 'Download', icon: Download, onSubmit: save }}
        onClose={() => setOpen(false)}
      >
        <RadioGroup label="File" options={files} value={file} onChange={setFile} />
      </Dialog>
    </>
  );
}
