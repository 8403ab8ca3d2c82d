import { type RefObject, useLayoutEffect, useRef } from 'react';
import type { Row } from '../rows';

/** Gives the focused field's card the keyboard, and keeps it in view. */
export function useFollowFocus<Card extends HTMLElement>(
  row: Row | undefined,
): RefObject<Card | null> {
  const card = useRef<Card>(null);
  const name = row?.focused ? row.name : null;
  const isEditing = row?.state === 'editing';

  useLayoutEffect(() => {
    const element = card.current;
    if (name === null || !element) return;
    if (!isEditing) element.focus({ preventScroll: true });

    // The card grows when the page arrives, which would push its verdicts out of sight.
    const observer = new ResizeObserver(() => element.scrollIntoView({ block: 'nearest' }));
    observer.observe(element);
    return () => observer.disconnect();
  }, [name, isEditing]);

  return card;
}
