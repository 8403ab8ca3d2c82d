import { type ReactNode, useState } from 'react';
import { useShortcut } from '@/components/keyboard/use-shortcut';
import { cn } from '@/components/ui/cn';
import type { DocumentView } from '@/lib/documents/schema';
import type { Row } from '../rows';
import type { Verdicts } from '../use-verdicts';
import { AddButtons } from './add-buttons';
import { FieldRow } from './field-row';
import { FieldSummary, rowColumns } from './field-summary';
import { FocusedField } from './focused-field';
import { LineItemsTable } from './line-items-table';

interface FieldListProps {
  document: DocumentView;
  verdicts: Verdicts;
  /** The values of the document that this one repeats. */
  earlier?: Map<string, string | null>;
  /** More to say under a field's value. */
  aboutField?: (row: Row) => ReactNode;
}

export function FieldList({ document, verdicts, earlier, aboutField }: FieldListProps): ReactNode {
  const { blocks } = verdicts;
  const [adding, setAdding] = useState<string | null>(null);
  const showConfidence = document.fields.some(({ confidence }) => typeof confidence === 'number');
  useFieldKeys(verdicts);

  const content = (row: Row): ReactNode => (
    <>
      <FieldSummary row={row} showConfidence={showConfidence} earlier={earlier?.get(row.name)} />
      {aboutField?.(row)}
      {row.focused && <FocusedField document={document} row={row} verdicts={verdicts} />}
    </>
  );

  return (
    <div className="flex flex-col gap-3">
      {blocks.length === 0 && (
        <p className="px-3 py-3.5 text-ink-2">
          The extractor found no fields. Add those that it missed, or submit it as it is.
        </p>
      )}
      {blocks.map((block, index) =>
        block.kind === 'table' ? (
          <LineItemsTable
            key={block.name}
            table={block}
            onSelect={verdicts.focus}
            onAdd={setAdding}
            card={content}
          />
        ) : (
          <div key={index}>
            {index === 0 && <ColumnNames showConfidence={showConfidence} />}
            <ul aria-label="Fields">
              {block.fields.map((row) => (
                <FieldRow key={row.name} row={row} onSelect={() => verdicts.focus(row.name)}>
                  {content(row)}
                </FieldRow>
              ))}
            </ul>
          </div>
        ),
      )}
      <AddButtons verdicts={verdicts} adding={adding} onAdding={setAdding} />
    </div>
  );
}

function useFieldKeys({ move, moveLine, clear }: Verdicts): void {
  const moving = { repeat: true, inPalette: false };
  useShortcut({ keys: 'J', label: 'Next field', ...moving }, () => move(1));
  useShortcut({ keys: 'K', label: 'Previous field', ...moving }, () => move(-1));
  useShortcut({ keys: 'Shift+J', label: 'Next row', ...moving }, () => moveLine(1));
  useShortcut({ keys: 'Shift+K', label: 'Previous row', ...moving }, () => moveLine(-1));
  useShortcut({ keys: 'Backspace', label: 'Take the verdict back' }, clear);
}

function ColumnNames({ showConfidence }: { showConfidence: boolean }): ReactNode {
  return (
    <div aria-hidden className={cn(rowColumns, 'meta border-b px-3 py-1.5 @max-lg:hidden')}>
      <span>Field</span>
      <span>Value</span>
      <span className="flex justify-end gap-3">
        {showConfidence && <span className="w-18">Confidence</span>}
        <span className="w-24 text-right">Verdict</span>
      </span>
    </div>
  );
}
