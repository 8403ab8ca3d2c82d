import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import { fitWidth, type Size, turnSize, WHOLE_PAGE } from './geometry';
import type { Marking, ViewedDocument } from './mark';
import { PageCanvas } from './page-canvas';
import { PageMarks } from './page-marks';
import { type PagePicture, sharpPageQuery, USUAL_PIXELS } from './page-queries';

interface SheetProps extends Omit<Marking, 'onSelect'> {
  document: ViewedDocument;
  picture: PagePicture;
  /** Another page is being drawn to take its place. */
  isStale: boolean;
  pane: Size;
  zoom: number;
  turns: number;
}

/** In pixels. */
const GUTTER = 20;
const LABEL_MARGIN = 128;
const NARROWEST_WITH_LABELS = 560;

/** One page at its size on the screen, with its marks. */
export function Sheet(props: SheetProps): ReactNode {
  const { document, picture, isStale, pane, zoom, turns, marks, focused } = props;
  const page = turnSize(picture.bitmap, turns);
  const wantsLabels = pane.width >= NARROWEST_WITH_LABELS && marks.some(({ box }) => box);
  const room = {
    width: pane.width - GUTTER - (wantsLabels ? LABEL_MARGIN : GUTTER),
    height: pane.height - GUTTER - 2,
  };
  const width = zoom * fitWidth(page, room);
  const height = (width * page.height) / page.width;
  const hasMargin = wantsLabels && width <= room.width;

  const isBlurred = width * height * devicePixelRatio ** 2 > USUAL_PIXELS;
  const sharp = useQuery({ ...sharpPageQuery(document, picture.number), enabled: isBlurred });

  return (
    <div
      aria-busy={isStale}
      style={{ padding: `1px ${hasMargin ? LABEL_MARGIN : GUTTER}px ${GUTTER}px ${GUTTER}px` }}
      className={cn(
        'mx-auto w-max select-none',
        zoom > 1 && 'cursor-grab',
        isStale && 'opacity-40 transition-opacity delay-100',
      )}
    >
      <div className="relative" style={{ width, height }}>
        <PageCanvas
          picture={sharp.data ?? picture}
          area={WHOLE_PAGE}
          turns={turns}
          shownWidth={width}
          label={`Page ${picture.number} of ${document.documentType} ${document.id}`}
          className="size-full rounded-sm bg-white shadow-card ring ring-line-strong"
        />
        <PageMarks
          marks={marks}
          focused={focused}
          pageNumber={picture.number}
          pageHeight={height}
          turns={turns}
          hasMargin={hasMargin}
        />
      </div>
    </div>
  );
}
