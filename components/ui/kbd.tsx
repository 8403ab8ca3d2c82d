'use client';

import type { ReactNode } from 'react';
import { printPress } from '@/components/keyboard/keys';
import { useIsMac } from '@/components/keyboard/use-is-mac';
import { cn } from './cn';

/** Prints keys such as `E`, `Mod+Enter` or `G E`, one cap for each press. */
export function Kbd({ keys, className }: { keys: string; className?: string }): ReactNode {
  const isMac = useIsMac();
  return keys.split(' ').map((press, index) => (
    <kbd
      key={index}
      className={cn(
        'inline-block min-w-4.5 rounded-sm bg-ink/7 px-1 text-center font-sans text-2xs leading-4.5 font-medium whitespace-nowrap text-ink-2',
        className,
      )}
    >
      {printPress(press, isMac)}
    </kbd>
  ));
}

/** Keys and what they do, for a bar or a footer: `<KeyHint keys="J K">Move</KeyHint>`. */
export function KeyHint({ keys, children }: { keys: string; children: ReactNode }): ReactNode {
  return (
    <span className="meta inline-flex items-center gap-1.25 max-md:hidden">
      <Kbd keys={keys} />
      {children}
    </span>
  );
}
