'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Skeleton } from '@/components/ui/skeleton';
import type { Box } from '@/lib/documents/schema';
import { turnSize, withMargin } from './geometry';
import type { Mark, ViewedDocument } from './mark';
import { PageCanvas } from './page-canvas';
import { fileQuery, pageQuery } from './page-queries';
import { prepareText } from './source-text';
import { atCharacter } from './text-layout';
import { useTurns } from './use-turns';

/** In characters. */
const CONTEXT = 60;
const LONGEST_QUOTE = 400;

/** A field's place, enlarged from the page or quoted from the text. Nothing if it has none. */
export function CloseUp({ document, mark }: { document: ViewedDocument; mark: Mark }): ReactNode {
  if (document.file && mark.box) return <Crop document={document} box={mark.box} />;
  return document.sourceText ? <Passage text={document.sourceText} mark={mark} /> : null;
}

function Figure({ caption, children }: { caption: string; children: ReactNode }): ReactNode {
  return (
    <figure className="min-w-0">
      <figcaption className="meta mb-1 leading-5">{caption}</figcaption>
      {children}
    </figure>
  );
}

function Crop({ document, box }: { document: ViewedDocument; box: Box }): ReactNode {
  const turns = useTurns(document);
  const file = useQuery(fileQuery(document));
  const isInFile = box.page <= (file.data?.pageCount ?? 0);
  const page = useQuery({ ...pageQuery(document, box.page), enabled: isInFile });

  if (!page.data) {
    // The viewer tells of a failure.
    if (!file.isLoading && !page.isLoading) return null;
    return (
      <Figure caption="On the page">
        <Skeleton className="h-14" />
      </Figure>
    );
  }

  const { bitmap } = page.data;
  const area = withMargin(box, bitmap);
  const size = { width: area.width * bitmap.width, height: area.height * bitmap.height };
  const { width, height } = turnSize(size, turns);
  // As large as fits, but a single line no taller than a heading.
  const isOneLine = height < 0.08 * Math.min(bitmap.width, bitmap.height);
  const widest = ((isOneLine ? 56 : 144) * width) / height;

  return (
    <Figure caption="On the page">
      <PageCanvas
        picture={page.data}
        area={area}
        turns={turns}
        shownWidth={widest}
        label="The field on the page, enlarged"
        style={{ maxWidth: widest }}
        className="w-full rounded-md bg-white ring ring-line-strong"
      />
    </Figure>
  );
}

function Passage({ text, mark }: { text: string; mark: Mark }): ReactNode {
  const [place, another] = prepareText(text).placesOf(mark);
  if (!place) return null;

  const { start } = place;
  const end = Math.min(place.end, atCharacter(text, start + LONGEST_QUOTE));
  const from = atCharacter(text, Math.max(0, start - CONTEXT));
  const to = end < place.end ? end : atCharacter(text, end + CONTEXT);
  // An ellipsis takes the place of a word that is cut.
  const before = text.slice(from, start).replace(/^\S{0,15}\s|^/, from > 0 ? '… ' : '$&');
  const after = text.slice(end, to).replace(/\s\S{0,15}$|$/, to < text.length ? ' …' : '$&');

  return (
    <Figure caption={another ? 'In the text, the first of several places' : 'In the text'}>
      <blockquote dir="auto" className="rounded-md bg-fill px-2.5 py-2 wrap-anywhere text-ink-2">
        {before}
        <mark className="rounded-xs bg-info-tint font-medium text-info">
          {text.slice(start, end)}
        </mark>
        {after}
      </blockquote>
    </Figure>
  );
}
