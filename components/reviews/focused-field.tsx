import type { KeyboardEvent, ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { CardFooter } from '@/components/ui/card';
import { Field } from '@/components/ui/field';
import { Textarea } from '@/components/ui/input';
import type { Row } from './draft';
import { Crop } from './page-image';
import type { Pages } from './use-page';
import type { Verdicts } from './use-verdicts';

interface FocusedFieldProps {
  row: Row;
  verdicts: Verdicts;
  pages: Pages;
}

/** The field's place on the page, enlarged, with its editor and verdicts. */
export function FocusedField({ row, verdicts, pages }: FocusedFieldProps): ReactNode {
  const { box, state, added } = row;
  const page = pages.query.data;

  const verdictButton = (
    verdict: Parameters<Verdicts['judge']>[0],
    shortcut: string,
    label: string,
  ): ReactNode =>
    !added && (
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
        {box && page?.number === box.page && (
          <figure className="min-w-0">
            <figcaption className="meta mb-1 leading-5">On the page</figcaption>
            <Crop page={page} box={box} />
          </figure>
        )}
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
        {added && (
          <Button shortcut="N" onClick={verdicts.clear}>
            Remove
          </Button>
        )}
      </CardFooter>
    </>
  );
}

function selectAll(editor: HTMLTextAreaElement | null): void {
  editor?.focus();
  editor?.select();
}

function Editor({ text, verdicts }: { text: string; verdicts: Verdicts }): ReactNode {
  function handleKey(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey, nativeEvent } = event;
    if (nativeEvent.isComposing || shiftKey || ctrlKey || metaKey) return;
    if (key !== 'Enter' && key !== 'Escape') return;

    event.preventDefault();
    if (key === 'Enter') verdicts.keepEdit();
    else verdicts.cancelEdit();
  }

  return (
    <Field label={<span className="meta">New value</span>} aside="Enter keeps, Esc cancels">
      <Textarea
        ref={selectAll}
        value={text}
        spellCheck={false}
        autoCapitalize="none"
        onChange={(event) => verdicts.type(event.target.value)}
        onKeyDown={handleKey}
        className="min-h-14 px-3 py-4 font-mono text-base font-medium"
      />
    </Field>
  );
}
