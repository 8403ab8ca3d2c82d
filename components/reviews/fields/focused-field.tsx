import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { CardFooter } from '@/components/ui/card';
import { CloseUp } from '@/components/viewer/close-up';
import { readCellName } from '@/lib/documents/line-items';
import type { DocumentView } from '@/lib/documents/schema';
import type { Judgement } from '../draft';
import { toMark } from '../row-states';
import type { Row } from '../rows';
import type { Verdicts } from '../use-verdicts';
import { Editor } from './editor';

interface FocusedFieldProps {
  document: DocumentView;
  row: Row;
  verdicts: Verdicts;
}

/** The field's place on the page, enlarged, with its editor and verdicts. */
export function FocusedField({ document, row, verdicts }: FocusedFieldProps): ReactNode {
  const { state } = row;
  const isAdded = row.verdict === 'missed';

  const verdictButton = (verdict: Judgement, shortcut: string, label: string): ReactNode =>
    !isAdded && (
      <Button
        shortcut={shortcut}
        pressed={state === verdict}
        onClick={() => verdicts.judge(verdict)}
      >
        {label}
      </Button>
    );

  return (
    <>
      <div className="flex flex-wrap gap-3 px-2.75 pb-3.5 *:flex-1 *:basis-56 empty:hidden">
        <CloseUp document={document} mark={toMark(row)} />
        {verdicts.typed !== null && <Editor text={verdicts.typed} verdicts={verdicts} />}
      </div>
      <CardFooter className="px-2.75">
        {verdictButton('correct', 'C', 'Correct')}
        <Button
          shortcut="E"
          pressed={state === 'editing' || state === 'corrected'}
          onClick={verdicts.edit}
        >
          Edit
        </Button>
        {verdictButton('invented', 'N', 'Not on the document')}
        {verdictButton('unreadable', 'U', 'Unreadable')}
        {isAdded && (
          <Button shortcut="N" onClick={verdicts.clear}>
            Remove
          </Button>
        )}
        {readCellName(row.name) && (
          <div className="-ml-2 flex w-full flex-wrap">
            <Button
              variant="quiet"
              shortcut="Shift+C"
              onClick={() => verdicts.judgeLine('correct')}
            >
              Rest of the row is correct
            </Button>
            <Button
              variant="quiet"
              shortcut="Shift+N"
              onClick={() => verdicts.judgeLine('invented')}
            >
              Row is not there
            </Button>
          </div>
        )}
      </CardFooter>
    </>
  );
}
