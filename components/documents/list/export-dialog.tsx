'use client';

import { Dices, Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Checkbox } from '@/components/ui/checkbox';
import { Dialog } from '@/components/ui/dialog';
import { download, usesDecimalComma } from '@/components/ui/download';
import { Note } from '@/components/ui/note';
import { RadioGroup } from '@/components/ui/radio-group';
import { apiUrl } from '@/lib/client/api';
import { useCan } from '@/lib/client/me';
import { count } from '@/lib/core/words';
import type { FilterQuery } from './use-document-filters';

const files = [
  ['documents.csv', 'CSV, a row per document', 'Final values, and whether a person checked each.'],
  ['fields.csv', 'CSV, a row per field', 'Also the machine’s value, confidence and the verdict.'],
  ['documents.jsonl', 'JSON Lines', 'Each document with its fields, for a program.'],
  ['labels.csv', 'Labelled set, CSV', 'Verdicts as truth. It imports again as a validation set.'],
  ['labels.jsonl', 'Labelled set, JSON Lines', 'The same, with any source text.'],
] as const;

interface ExportDialogProps {
  filters: FilterQuery;
  onClose: () => void;
}

export function ExportDialog({ filters, onClose }: ExportDialogProps): ReactNode {
  const [file, setFile] = useState<(typeof files)[number][0]>('documents.csv');
  const [hasSemicolons, setSemicolons] = useState(usesDecimalComma);
  const [protectsIdentifiers, setProtectsIdentifiers] = useState(true);
  const [isSamplesOnly, setSamplesOnly] = useState(false);
  const mayKnowSamples = useCan('reviews.read');
  const isCsv = file.endsWith('.csv');
  const isLabels = file.startsWith('labels');
  const filterCount = Object.keys(filters).length;

  function save(): void {
    const query = {
      ...filters,
      ...(isCsv && hasSemicolons && { delimiter: 'semicolon' as const }),
      ...(isCsv && protectsIdentifiers && { protectIdentifiers: 'true' }),
      ...(isLabels && isSamplesOnly && { samplesOnly: 'true' }),
    };
    download(apiUrl(`GET /exports/${file}`, { query }), file);
    onClose();
  }

  return (
    <Dialog
      title="Export"
      description={
        filterCount > 0
          ? `Every document that matches the list’s ${count(filterCount, 'filter')}.`
          : 'Every document. Filter the list to export fewer.'
      }
      submit={{ label: 'Download', icon: Download, onSubmit: save }}
      onClose={onClose}
    >
      <RadioGroup label="File" options={files} value={file} onChange={setFile} />
      {isLabels && (
        <div className="flex flex-col gap-2 border-t pt-3">
          {!isSamplesOnly && (
            <Note tone="warn" icon={Dices}>
              Labels from the risk queue are no random sample. Accuracy measured on them is not the
              extractor’s.
            </Note>
          )}
          {mayKnowSamples && (
            <Checkbox
              label="Samples only"
              hint="Only the documents that were drawn at random."
              checked={isSamplesOnly}
              onChange={({ target }) => setSamplesOnly(target.checked)}
            />
          )}
        </div>
      )}
      {isCsv && (
        <div className="flex flex-col gap-2 border-t pt-3">
          <Checkbox
            label="Protect identifiers"
            hint="Puts an apostrophe before 00123 or a long number, which Excel would change."
            checked={protectsIdentifiers}
            onChange={({ target }) => setProtectsIdentifiers(target.checked)}
          />
          <Checkbox
            label="Semicolons between cells"
            hint="For Excel where decimals are written with a comma."
            checked={hasSemicolons}
            onChange={({ target }) => setSemicolons(target.checked)}
          />
        </div>
      )}
    </Dialog>
  );
}
