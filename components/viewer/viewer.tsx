'use client';

import { FileImage, ImageOff, Text } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { EmptyState } from '@/components/ui/empty-state';
import type { Mark, ViewedDocument } from './mark';
import { PageView } from './page-view';
import { TextView } from './text-view';
import { Tool } from './toolbar';

interface ViewerProps {
  document: ViewedDocument;
  marks: readonly Mark[];
  /** The name of the field to follow. */
  focused: string | null;
  onSelect: (name: string) => void;
  /** False for a second viewer, which leaves the keyboard and the kept zoom to the first. */
  keys: boolean;
}

/** A document's pages or source text, with its fields marked. It fills its parent. */
export function Viewer(props: ViewerProps): ReactNode {
  const { id, file, sourceText } = props.document;
  if (!file && !sourceText) {
    return (
      <EmptyState icon={ImageOff} title="No page was sent" className="max-md:py-3">
        Check the values against the original, or wait: a page that the sender attaches appears
        here.
      </EmptyState>
    );
  }

  return (
    <div
      data-viewer
      className="@container relative flex size-full min-h-0 min-w-0 flex-1 flex-col bg-canvas"
    >
      <PageOrText key={`${file?.digest} ${id}`} {...props} />
    </div>
  );
}

function PageOrText({ document, marks, focused: name, onSelect, keys }: ViewerProps): ReactNode {
  const { file, sourceText } = document;
  const focused = marks.find((mark) => mark.name === name);
  const [view, setView] = useState({ name, isText: isOnlyInText(focused) ?? false });
  if (view.name !== name) setView({ name, isText: isOnlyInText(focused) ?? view.isText });

  const marking = { marks, focused, onSelect };
  const switcher = file && sourceText && (
    <Tool
      label={view.isText ? 'Show the page' : 'Show the text'}
      icon={view.isText ? FileImage : Text}
      keys={keys && 'T'}
      onRun={() => setView({ name, isText: !view.isText })}
    />
  );

  return sourceText && (view.isText || !file) ? (
    <TextView id={document.id} text={sourceText} {...marking}>
      {switcher}
    </TextView>
  ) : (
    <PageView document={document} keys={keys} {...marking}>
      {switcher}
    </PageView>
  );
}

/** Undefined for a field with a place in both views or in neither: the view then stays. */
function isOnlyInText(mark: Mark | undefined): boolean | undefined {
  return Boolean(mark?.box) === Boolean(mark?.span) ? undefined : !mark?.box;
}
