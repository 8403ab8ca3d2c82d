'use client';

import { Dialog as Primitive } from 'radix-ui';
import type { KeyboardEvent, ReactNode, SyntheticEvent } from 'react';
import { Button, type ButtonProps } from './button';
import { CardFooter } from './card';
import { ErrorNote } from './error-note';
import { Modal } from './modal';

interface DialogProps {
  /** Leave it out where the dialog is only rendered while it is open. */
  open?: boolean;
  onClose: () => void;
  title: string;
  description?: ReactNode;
  /** The primary button, bound to Mod+Enter. Without it the dialog only informs. */
  submit?: { label: string; onSubmit: () => void } & Pick<
    ButtonProps,
    'pending' | 'disabledReason' | 'icon'
  >;
  /** For approving: Enter in a field does not submit, so that no bare key decides. */
  chordOnly?: boolean;
  error?: Error | string | null;
  /** Stays in view above the buttons while a long form scrolls. */
  pinned?: ReactNode;
  closeLabel?: string;
  className?: string;
  children?: ReactNode;
}

export function Dialog({
  open = true,
  onClose,
  title,
  description,
  submit,
  chordOnly = false,
  error,
  pinned,
  closeLabel = submit ? 'Cancel' : 'Close',
  className,
  children,
}: DialogProps): ReactNode {
  function handleSubmit(event: SyntheticEvent): void {
    event.preventDefault();
    // React events cross portals, so this would also submit a form around the dialog.
    event.stopPropagation();
    submit?.onSubmit();
  }

  return (
    <Modal
      open={open}
      onClose={onClose}
      className={className}
      // A stray click must not throw away what was typed, or a secret that is shown once.
      onPointerDownOutside={(event) => event.preventDefault()}
      {...(description ? {} : { 'aria-describedby': undefined })}
    >
      <form
        onSubmit={handleSubmit}
        onKeyDown={chordOnly ? ignoreBareEnter : undefined}
        className="flex min-h-0 flex-col"
      >
        <div className="flex flex-col gap-3 overflow-y-auto p-4 *:flex-none">
          <div className="wrap-anywhere">
            <Primitive.Title className="text-base">{title}</Primitive.Title>
            {description && (
              <Primitive.Description className="mt-0.5 text-ink-2">
                {description}
              </Primitive.Description>
            )}
          </div>
          {children}
        </div>
        <ErrorNote error={error} className="mx-4 mb-4 max-h-[20dvh] flex-none overflow-y-auto" />
        {pinned && (
          <div className="flex max-h-[30dvh] flex-none flex-col gap-2 overflow-y-auto border-t px-4 py-3 *:flex-none empty:hidden">
            {pinned}
          </div>
        )}
        <CardFooter className="justify-end">
          <Button variant={submit ? 'quiet' : 'default'} onClick={onClose}>
            {closeLabel}
          </Button>
          {submit && (
            <Button
              type="submit"
              variant="primary"
              shortcut="Mod+Enter"
              icon={submit.icon}
              pending={submit.pending}
              disabledReason={submit.disabledReason}
            >
              {submit.label}
            </Button>
          )}
        </CardFooter>
      </form>
    </Modal>
  );
}

function ignoreBareEnter(event: KeyboardEvent): void {
  const isBareEnter = event.key === 'Enter' && !event.ctrlKey && !event.metaKey;
  if (isBareEnter && event.target instanceof HTMLInputElement) event.preventDefault();
}
