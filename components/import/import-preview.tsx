'use client';

import { Upload } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Card, CardFooter } from '@/components/ui/card';
import { Disclosure } from '@/components/ui/disclosure';
import { ErrorNote } from '@/components/ui/error-note';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { useDebounced } from '@/components/ui/use-debounced';
import { count } from '@/lib/core/words';
import type { ColumnMapping } from '@/lib/importers/tables';
import { documentsIn, noTotals, stepsIn, type Totals } from '@/lib/importers/totals';
import { ColumnMappingForm } from './column-mapping';
import { Figures } from './figures';
import { FileList } from './file-list';
import { ProblemList } from './problem-list';
import { startImport } from './running-import';
import { SampleDocuments } from './sample-documents';
import type { FileSummary } from './summary';
import { usePreview } from './use-preview';

export function ImportPreview({ files }: { files: File[] }): ReactNode {
  const [typed, setTyped] = useState({ type: '', extractor: '' });
  const [mappings, setMappings] = useState(new Map<string, ColumnMapping>());
  const settled = useDebounced(typed);
  const request = useMemo(
    () => ({
      files,
      mappings,
      type: settled.type.trim() || undefined,
      extractor: settled.extractor.trim() || undefined,
    }),
    [files, mappings, settled],
  );

  const { summary, report, failure, ...preview } = usePreview(request);
  const isReading = preview.isReading || settled !== typed;
  const totals = summary?.totals ?? noTotals;
  const isEmpty = documentsIn(totals) + totals.pages === 0;
  const untyped = summary?.untyped ?? 0;

  function columnsOf({ name, table }: FileSummary): ReactNode {
    if (!table?.layout) return null;
    const needsLook = table.fault !== null || !table.columns.some(({ role }) => role === 'id');
    return (
      <Disclosure summary={count(table.columns.length, 'column')} defaultOpen={needsLook}>
        <ColumnMappingForm
          inspection={table}
          mapping={mappings.get(name)}
          onChange={(mapping) => setMappings(new Map(mappings).set(name, mapping))}
        />
      </Disclosure>
    );
  }

  return (
    <>
      <Card decision aria-label="Preview" aria-busy={isReading}>
        <Figures
          figures={{
            'Documents to review': totals.review,
            'For validation': totals.validation,
            Fields: summary?.fields ?? 0,
            'With a page': totals.pages,
          }}
          totals={totals}
        />
        <div className="grid gap-4 border-t px-4 py-3 md:grid-cols-2">
          <Field
            label="Type"
            hint="Such as invoice. For documents that name none, and all vendors’ results."
            error={
              untyped > 0 ? `Give a type for ${count(untyped, 'document')} without one.` : null
            }
          >
            <Input
              maxLength={200}
              value={typed.type}
              onChange={({ target }) => setTyped({ ...typed, type: target.value })}
            />
          </Field>
          <Field
            label="Extractor"
            hint="The model or version. For documents that name none, and all vendors’ results."
          >
            <Input
              maxLength={200}
              value={typed.extractor}
              onChange={({ target }) => setTyped({ ...typed, extractor: target.value })}
            />
          </Field>
          <ErrorNote error={failure} className="md:col-span-2" />
        </div>
        <CardFooter>
          <Button
            variant="primary"
            icon={Upload}
            shortcut="Mod+Enter"
            disabledReason={
              isReading
                ? 'The files are still being read.'
                : isEmpty && 'Nothing here can be imported.'
            }
            onClick={() => startImport(request, stepsIn(totals))}
          >
            {isReading || isEmpty ? 'Import' : `Import ${describeWork(totals)}`}
          </Button>
          <p role="status" className="meta">
            {isReading
              ? 'Reading the files…'
              : 'Nothing has been sent yet. A document that is there already is not created twice.'}
          </p>
        </CardFooter>
      </Card>
      {summary && (
        <>
          <FileList summary={summary} detailsOf={columnsOf} />
          <ProblemList summary={summary} report={report} />
          <SampleDocuments summary={summary} />
        </>
      )}
    </>
  );
}

function describeWork(totals: Totals): string {
  const documents = documentsIn(totals);
  return documents > 0 ? count(documents, 'document') : count(totals.pages, 'page');
}
