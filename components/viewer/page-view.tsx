import { RotateCw, TriangleAlert } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { Note } from '@/components/ui/note';
import { QueryState } from '@/components/ui/query-state';
import { Skeleton } from '@/components/ui/skeleton';
import { count } from '@/lib/core/words';
import type { Marking, ViewedDocument } from './mark';
import { Pager, ZoomTools } from './page-tools';
import { Pane, revealFocused } from './pane';
import { Sheet } from './sheet';
import { Tool, Toolbar } from './toolbar';
import { usePages } from './use-pages';
import { usePan } from './use-pan';
import { useSize } from './use-size';
import { rotate, useTurns } from './use-turns';
import { useZoom } from './use-zoom';

interface PageViewProps extends Marking {
  document: ViewedDocument;
  keys: boolean;
  /** Further tools. */
  children: ReactNode;
}

export function PageView(props: PageViewProps): ReactNode {
  const { document, marks, focused, onSelect, keys, children } = props;
  const pane = useRef<HTMLElement>(null);
  const paneSize = useSize(pane);
  const pages = usePages(document, focused);
  const turns = useTurns(document);
  const zoom = useZoom(pane, keys);
  const pan = usePan();

  const shown = paneSize && pages.picture.data?.number;
  useLayoutEffect(() => {
    pane.current?.scrollTo({ top: 0 });
  }, [shown]);
  useLayoutEffect(() => {
    if (pane.current) revealFocused(pane.current);
  }, [shown, turns, focused?.name, paneSize?.width, paneSize?.height]);

  return (
    <>
      <Toolbar>
        <Pager pages={pages} keys={keys} />
        <span className="flex-1" />
        <ZoomTools zoom={zoom} keys={keys} />
        <Tool label="Rotate" icon={RotateCw} keys={keys && 'R'} onRun={() => rotate(document)} />
        {children}
      </Toolbar>
      <Pane ref={pane} aria-label={`Pages of ${document.id}`} onSelectMark={onSelect} {...pan}>
        <QueryState
          query={pages.picture}
          skeleton={<Skeleton className="mx-6 h-[calc(100%-1.25rem)] max-w-md bg-fill-strong" />}
          noteClassName="mx-6"
        >
          {(picture) =>
            paneSize && (
              <Sheet
                document={document}
                picture={picture}
                isStale={picture.number !== pages.number}
                pane={paneSize}
                zoom={zoom.level}
                turns={turns}
                marks={marks}
                focused={focused}
              />
            )
          }
        </QueryState>
      </Pane>
      {focused?.box && pages.count !== undefined && focused.box.page > pages.count && (
        <Note
          role="status"
          tone="warn"
          icon={TriangleAlert}
          className="absolute inset-x-4 bottom-4"
        >
          <code>{focused.name}</code> was read on page {focused.box.page}, but this file has{' '}
          {count(pages.count, 'page')}. It may be the wrong file, or only a part.
        </Note>
      )}
    </>
  );
}
