'use client';

import { ArrowLeft, PanelRight } from 'lucide-react';
import { useEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { Button } from './button';
import { ButtonLink } from './button-link';
import { Drawer } from './drawer';
import { Bar, Page } from './page';
import { useMediaQuery } from './use-media-query';

interface DetailProps {
  /** The content of the top bar. Push its buttons to the end with `ml-auto`. */
  bar: ReactNode;
  /** The queue's address, for screens that show one pane at a time. */
  backHref?: string;
  /** A PanelBar and PanelSections: beside the detail where there is room, else in a drawer. */
  panel?: ReactNode;
  panelLabel?: string;
  /** Shown on the drawer's button. */
  panelHint?: ReactNode;
  /** A Body, and perhaps a Foot. */
  children: ReactNode;
}

export function Detail({
  bar,
  backHref,
  panel,
  panelLabel = 'Case',
  panelHint,
  children,
}: DetailProps): ReactNode {
  const isNarrow = useMediaQuery('(width < 80rem)');
  const [isDrawerOpen, setDrawerOpen] = useState(false);
  const page = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (page.current) focusBody(page.current);
  }, []);

  // A link may lead to a place on this page, behind the drawer.
  function closeOnLink({ target }: MouseEvent): void {
    if (target instanceof Element && target.closest('a')) setDrawerOpen(false);
  }

  return (
    <div className="flex min-h-0 min-w-0 flex-1">
      <Page ref={page}>
        <Bar>
          {backHref && (
            <ButtonLink
              href={backHref}
              variant="quiet"
              aria-label="Back to the queue"
              className="-ml-2 px-2 lg:hidden"
            >
              <ArrowLeft />
            </ButtonLink>
          )}
          {bar}
          {panel && isNarrow && (
            <Button
              icon={PanelRight}
              className="max-md:ml-auto"
              onClick={() => setDrawerOpen(true)}
            >
              {panelLabel} {panelHint}
            </Button>
          )}
        </Bar>
        {children}
      </Page>
      {panel && !isNarrow && (
        <aside
          aria-label={panelLabel}
          tabIndex={0}
          className="relative w-panel flex-none overflow-auto border-l bg-subtle -outline-offset-2 max-xl:hidden"
        >
          {panel}
        </aside>
      )}
      {panel && isNarrow && (
        <Drawer
          side="right"
          label={panelLabel}
          open={isDrawerOpen}
          onClose={() => setDrawerOpen(false)}
        >
          <div
            tabIndex={0}
            onClick={closeOnLink}
            className="relative flex-1 overflow-auto bg-subtle [&_header]:pr-14"
          >
            {panel}
          </div>
        </Drawer>
      )}
    </div>
  );
}

/** Someone is typing, is in a dialog or a menu, or has tabbed to this item's row in the queue. */
const KEEPS_FOCUS =
  'input, textarea, select, [role=dialog], [role=menu], [aria-current=true]:focus-visible';

/** So that the arrow and page keys scroll the item that has just opened. */
function focusBody(page: HTMLElement): void {
  const focused = document.activeElement;
  if (page.contains(focused) || focused?.closest(KEEPS_FOCUS)?.checkVisibility()) return;
  page.querySelector<HTMLElement>('[data-body]')?.focus({ preventScroll: true });
}
