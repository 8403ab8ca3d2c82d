'use client';

import { LoaderCircle, type LucideIcon } from 'lucide-react';
import { Children, useImperativeHandle, useRef } from 'react';
import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { ariaKeys } from '@/components/keyboard/keys';
import { useIsMac } from '@/components/keyboard/use-is-mac';
import { BindShortcut } from '@/components/keyboard/use-shortcut';
import { buttonClasses, type ButtonVariant } from './button-classes';
import { cn } from './cn';
import { Kbd } from './kbd';
import { announce } from './toast';
import { Tooltip } from './tooltip';
import { useFocusHandover } from './use-focus-handover';

export interface ButtonProps extends Omit<ComponentProps<'button'>, 'disabled'> {
  variant?: ButtonVariant;
  icon?: LucideIcon;
  /** Printed on the button and bound to it, such as `E` or `Mod+Enter`. */
  shortcut?: string;
  /** Its name in the palette and the list of keys, where the button's text will not do. */
  shortcutLabel?: string;
  /** Disables the button and says why. It stays focusable, so that the reason can be found. */
  disabledReason?: string | null | false;
  /** Waiting for the server: further presses are ignored. */
  pending?: boolean;
  pressed?: boolean;
}

function textOf(children: ReactNode): string {
  return Children.toArray(children)
    .filter((child) => typeof child !== 'object')
    .join('');
}

export function Button({
  variant = 'default',
  icon: Icon,
  shortcut,
  shortcutLabel,
  disabledReason,
  pending = false,
  pressed,
  className,
  children,
  onClick,
  ref,
  ...props
}: ButtonProps): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  useImperativeHandle<HTMLButtonElement | null, HTMLButtonElement | null>(
    ref,
    () => button.current,
  );
  useFocusHandover(button);
  const isMac = useIsMac();
  const isInert = pending || Boolean(disabledReason);

  function handleClick(event: MouseEvent<HTMLButtonElement>): void {
    if (!isInert) return onClick?.(event);
    event.preventDefault();
    // A key press or a tap never shows the tooltip.
    if (disabledReason && !pending) announce(disabledReason, 'neutral');
  }

  return (
    <Tooltip content={disabledReason}>
      <button
        ref={button}
        type="button"
        aria-disabled={isInert || undefined}
        aria-busy={pending || undefined}
        aria-pressed={pressed}
        aria-keyshortcuts={shortcut && ariaKeys(shortcut, isMac)}
        onClick={handleClick}
        className={cn(
          buttonClasses(variant),
          shortcut && 'md:pr-1.25',
          pressed && 'border-info bg-info-tint text-info hover:bg-info-tint',
          disabledReason &&
            'cursor-not-allowed border-line bg-fill text-ink-3 shadow-none hover:bg-fill',
          pending && 'cursor-progress',
          className,
        )}
        {...props}
      >
        {pending ? <LoaderCircle className="motion-safe:animate-spin" /> : Icon && <Icon />}
        {children}
        {shortcut && (
          <span aria-hidden className="flex gap-0.5 max-md:hidden">
            <Kbd
              keys={shortcut}
              className={cn(
                variant === 'primary' && 'bg-current/18 text-inherit',
                disabledReason && 'bg-fill-strong text-ink-3',
              )}
            />
            <BindShortcut
              keys={shortcut}
              label={shortcutLabel ?? props['aria-label'] ?? textOf(children)}
              onRun={() => button.current?.click()}
            />
          </span>
        )}
      </button>
    </Tooltip>
  );
}
