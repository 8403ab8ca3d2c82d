import { ChevronDown } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Mark, Marking } from './mark';
import { Pane, revealFocused } from './pane';
import { MOST_PLACES, prepareText } from './source-text';
import { TextBlock } from './text-block';
import { cutIntoBlocks, cutIntoPieces, highlightsOf } from './text-layout';
import { Tool, Toolbar } from './toolbar';

interface TextViewProps extends Marking {
  id: string;
  text: string;
  /** Further tools. */
  children: ReactNode;
}

export function TextView(props: TextViewProps): ReactNode {
  const { id, text, marks, focused, onSelect, children } = props;
  const pane = useRef<HTMLElement>(null);
  const source = prepareText(text);
  const blocks = useMemo(() => cutIntoBlocks(text), [text]);

  const places = focused ? source.placesOf(focused) : [];
  const [stepped, setStepped] = useState({ field: focused?.name, steps: 0 });
  const steps = stepped.field === focused?.name ? stepped.steps : 0;
  const shown = steps % Math.max(1, places.length);
  const start = places[shown]?.start;
  useLayoutEffect(() => {
    if (pane.current) revealFocused(pane.current);
  }, [start, focused?.name]);

  const highlights = highlightsOf(source, marks, focused, shown);
  const focusedBlock = blocks.findIndex(({ end }) => end > (start ?? 0));

  return (
    <>
      <Toolbar>
        <span className="meta mr-auto whitespace-nowrap">Source text</span>
        <span role="status" className="px-2 text-xs text-warn">
          {focused && describePlaces(focused, places.length, shown)}
        </span>
        {places.length > 1 && (
          <Tool
            label="Next place"
            icon={ChevronDown}
            keys={false}
            onRun={() => setStepped({ field: focused?.name, steps: steps + 1 })}
          />
        )}
        {children}
      </Toolbar>
      <Pane
        ref={pane}
        aria-label={`Source text of ${id}`}
        onSelectMark={onSelect}
        className="px-5 pt-px pb-5"
      >
        <div className="mx-auto max-w-3xl rounded-sm bg-surface py-4 leading-6 wrap-anywhere whitespace-pre-wrap shadow-card ring ring-line-strong">
          {blocks.map((block, index) => (
            <TextBlock
              key={block.start}
              text={text}
              pieces={cutIntoPieces(block, highlights)}
              isNearFocus={Math.abs(index - focusedBlock) <= 1}
            />
          ))}
        </div>
      </Pane>
    </>
  );
}

function describePlaces({ value }: Mark, total: number, shown: number): string | null {
  if (total === 0) return value?.trim() ? 'This value is not in the text as written.' : null;
  if (total === 1) return null;
  const times = total === MOST_PLACES ? `${total} times or more` : `${total} times`;
  return `This value occurs ${times}. Showing place ${shown + 1}.`;
}
