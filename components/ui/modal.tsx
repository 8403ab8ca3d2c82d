'use client';

import { Dialog as Primitive } from 'radix-ui';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { ShortcutLayer } from '@/components/keyboard/shortcut-layer';
import { cn } from './cn';

const placements = {
  centre:
    'inset-x-3 top-[min(12dvh,6rem)] mx-auto max-h-[80dvh] max-w-120 rounded-lg border border-line-strong',
  left: 'inset-y-0 left-0 w-64 max-w-[85vw] border-r',
  right: 'inset-y-0 right-0 w-88 max-w-[90vw] border-l',
};

interface ModalProps extends ComponentProps<typeof Primitive.Content> {
  open: boolean;
  onClose: () => void;
  placement?: keyof typeof placements;
}

/** What dialogs, drawers and the palette share: the backdrop, the focus and the keyboard. */
export function Modal({ open, onClose, ...props }: ModalProps): ReactNode {
  return (
    <Primitive.Root open={open} onOpenChange={onClose}>
      <Primitive.Portal>
        <Primitive.Overlay className="fixed inset-0 z-40 bg-black/40" />
        <Content {...props} />
      </Primitive.Portal>
    </Primitive.Root>
  );
}

function Content({
  placement = 'centre',
  className,
  children,
  ...props
}: Omit<ModalProps, 'open' | 'onClose'>): ReactNode {
  const [opener] = useState(() => document.activeElement);

  // Radix returns the focus only to its own trigger, and shortcuts open these without one.
  function returnFocus(event: Event): void {
    event.preventDefault();
    if (!isFocusLost()) return;
    if (opener instanceof HTMLElement) opener.focus();
    if (isFocusLost()) focusMain();
    else focusMainOnceGone(opener);
  }

  return (
    <Primitive.Content
      onCloseAutoFocus={returnFocus}
      className={cn(
        'fixed z-40 flex flex-col overflow-hidden bg-surface shadow-card outline-none',
        placements[placement],
        className,
      )}
      {...props}
    >
      <ShortcutLayer>{children}</ShortcutLayer>
    </Primitive.Content>
  );
}

function isFocusLost(): boolean {
  return document.activeElement === document.body;
}

function focusMain(): void {
  document.querySelector('main')?.focus();
}

/** A dialog closes before the screen is read again, and only then may its opener disappear. */
function focusMainOnceGone(opener: Element | null): void {
  const observer = new MutationObserver(() => {
    if (document.activeElement === opener) return;
    observer.disconnect();
    if (isFocusLost() && !opener?.isConnected) focusMain();
  });
  observer.observe(document.body, { childList: true, subtree: true });
}
