import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useShortcut } from '@/components/keyboard/use-shortcut';
import { Button } from '@/components/ui/button';
import { cn } from '@/components/ui/cn';
import { AddFieldDialog } from './add-field-dialog';
import { FieldRow, rowColumns } from './field-row';
import { FocusedField } from './focused-field';
import type { Pages } from './use-page';
import type { Verdicts } from './use-verdicts';

interface FieldListProps {
  verdicts: Verdicts;
  pages: Pages;
  showConfidence: boolean;
}

export function FieldList({ verdicts, pages, showConfidence }: FieldListProps): ReactNode {
  const { rows, move } = verdicts;
  const [isAdding, setAdding] = useState(false);

  const moving = { repeat: true, inPalette: false };
  useShortcut({ keys: 'J', label: 'Next field', ...moving }, () => move(1));
  useShortcut({ keys: 'K', label: 'Previous field', ...moving }, () => move(-1));
  useShortcut({ keys: 'Backspace', label: 'Take the verdict back' }, verdicts.clear);

  return (
    <div>
      <div aria-hidden className={cn(rowColumns, 'meta border-b px-3 py-1.5 @max-md:hidden')}>
        <span>Field</span>
        <span>Value</span>
        <span className="flex justify-end gap-3">
          {showConfidence && <span className="w-18">Confidence</span>}
          <span className="w-24 text-right">Verdict</span>
        </span>
      </div>
      {rows.length === 0 && (
        <p className="px-3 py-3.5 text-ink-2">
          The extractor found no fields. Add those that it missed, or submit it as it is.
        </p>
      )}
      <ul aria-label="Fields">
        {rows.map((row) => (
          <FieldRow
            key={row.name}
            row={row}
            showConfidence={showConfidence}
            onSelect={() => verdicts.focus(row.name)}
          >
            {row.focused && <FocusedField row={row} verdicts={verdicts} pages={pages} />}
          </FieldRow>
        ))}
      </ul>
      <Button
        variant="quiet"
        icon={Plus}
        shortcut="A"
        className="mt-3"
        onClick={() => setAdding(true)}
      >
        Add a missed field
      </Button>
      {isAdding && (
        <AddFieldDialog
          names={rows.map(({ name }) => name)}
          onAdd={verdicts.add}
          onClose={() => setAdding(false)}
        />
      )}
    </div>
  );
}
