import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { cn } from '@/components/ui/cn';
import { Body, Foot } from '@/components/ui/page';
import { Skeleton, SkeletonLines } from '@/components/ui/skeleton';
import { useMediaQuery } from '@/components/ui/use-media-query';
import { Split } from '@/components/viewer/split';
import { Viewer } from '@/components/viewer/viewer';
import type { DocumentView } from '@/lib/documents/schema';
import { EarlierPage, Half, useEarlier } from './earlier-document';
import { Faults } from './faults';
import { FieldList } from './fields/field-list';
import { toMark } from './row-states';
import type { Row } from './rows';
import type { Verdicts } from './use-verdicts';

interface SheetProps {
  document: DocumentView;
  verdicts: Verdicts;
  /** Above the fields, below them, and in the foot. */
  heading: ReactNode;
  moves: ReactNode;
  children: ReactNode;
  aboutField?: (row: Row) => ReactNode;
}

/** A document's page beside its fields, for a review or an amendment. */
export function Sheet(props: SheetProps): ReactNode {
  const { document, verdicts, heading, moves, children, aboutField } = props;
  const earlier = useEarlier(document);
  const [isComparing, setComparing] = useState(true);
  // Where there is room, the question and its reasons stay in sight while the fields scroll.
  const isRoomy = useMediaQuery('(width >= 48rem) and (height >= 38rem)');
  const following = { focused: verdicts.current?.name ?? null, onSelect: verdicts.focus };
  const viewer = (
    <Viewer document={document} marks={verdicts.rows.map(toMark)} keys {...following} />
  );

  const page =
    earlier && isComparing ? (
      <div className="flex min-h-0 flex-1">
        <Half label="This document" heading={<b className="font-medium text-ink">This document</b>}>
          {viewer}
        </Half>
        <EarlierPage document={earlier} {...following} />
      </div>
    ) : (
      viewer
    );
  const earlierValues =
    earlier &&
    new Map(earlier.fields.map(({ name, value, finalValue }) => [name, finalValue ?? value]));

  return (
    <Split page={page}>
      {isRoomy && (
        <div
          tabIndex={0}
          className="flex max-h-[40%] flex-none flex-col gap-2 overflow-y-auto border-b px-6 pt-4 pb-3 -outline-offset-2 *:flex-none"
        >
          {heading}
        </div>
      )}
      <Body className={cn('gap-3', isRoomy && 'pt-1')}>
        {!isRoomy && heading}
        {earlier && (
          <Button shortcut="D" className="self-start" onClick={() => setComparing(!isComparing)}>
            {isComparing ? 'Hide' : 'Show'} the earlier page
          </Button>
        )}
        <FieldList
          document={document}
          verdicts={verdicts}
          earlier={earlierValues}
          aboutField={aboutField}
        />
        <div role="group" aria-label="The whole document" className="flex flex-wrap border-t pt-3">
          {moves}
        </div>
      </Body>
      <Foot className="flex flex-wrap items-center gap-2">
        <Faults reasons={document.reasons} faults={verdicts.faults} />
        {children}
      </Foot>
    </Split>
  );
}

export function SheetSkeleton(): ReactNode {
  return (
    <Split page={<Skeleton className="m-9 h-full max-w-md bg-fill-strong" />}>
      <span role="status" className="sr-only">
        Loading
      </span>
      <SkeletonLines lines={8} className="p-6" />
    </Split>
  );
}
