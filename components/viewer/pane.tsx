import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import { scrollNeeded } from './geometry';

interface PaneProps extends ComponentProps<'section'> {
  onSelectMark: (name: string) => void;
}

/** Scrolls a page or a text. A mark in it has `data-mark`, and the one to follow `data-focused`. */
export function Pane({ onSelectMark, className, ...props }: PaneProps): ReactNode {
  function selectMark({ target }: MouseEvent): void {
    const name =
      target instanceof Element && target.closest('[data-mark]')?.getAttribute('data-mark');
    if (name) onSelectMark(name);
  }

  return (
    <section
      tabIndex={0}
      onClick={selectMark}
      className={cn('min-h-0 flex-1 overflow-auto -outline-offset-2', className)}
      {...props}
    />
  );
}

export function focusedRect(pane: HTMLElement): DOMRect | undefined {
  return pane.querySelector('[data-focused]')?.getBoundingClientRect();
}

/** Unlike `scrollIntoView`, this moves nothing but the pane. */
export function revealFocused(pane: HTMLElement): void {
  const mark = focusedRect(pane);
  if (!mark) return;
  const view = pane.getBoundingClientRect();
  pane.scrollBy(
    scrollNeeded(mark.left - view.left, mark.width, pane.clientWidth),
    scrollNeeded(mark.top - view.top, mark.height, pane.clientHeight),
  );
}
