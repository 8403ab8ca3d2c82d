import { Bot, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { cn } from './cn';
import { State } from './state';

/** What an agent says and what the server has checked are always told apart. */
type Speaker = 'agent' | 'server';

interface VoiceProps {
  of: Speaker;
  className?: string;
  children?: ReactNode;
}

/** The robot or the shield with its words, as beside a heading. */
export function Voice({ of, className, children }: VoiceProps): ReactNode {
  return of === 'agent' ? (
    <State icon={Bot} className={cn('text-ink-3', className)}>
      {children ?? 'Agent says'}
    </State>
  ) : (
    <State icon={ShieldCheck} className={cn('text-ink', className)}>
      {children ?? 'Server checked'}
    </State>
  );
}

/** Dashed for an agent's word, filled for the server's check. */
export function VoiceBox({
  of,
  label,
  className,
  children,
}: VoiceProps & { label?: ReactNode }): ReactNode {
  return (
    <div
      className={cn(
        'min-w-0 rounded-md border px-3 pt-2 pb-2.5 wrap-anywhere',
        of === 'agent' ? 'border-dashed border-control text-ink-2' : 'border-fill bg-fill',
        className,
      )}
    >
      <Voice of={of} className="mb-0.5 flex">
        {label}
      </Voice>
      {children}
    </div>
  );
}
