'use client';

import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { cn } from '@/components/ui/cn';
import { Time } from '@/components/ui/time';
import type { Fact } from '@/lib/cases/schema';
import { count } from '@/lib/core/words';
import { factText } from './fact-text';

/** The last value that differed is in view, and every entry is a click away. */
export function FactHistory({ fact }: { fact: Fact }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (fact.earlier.length === 0) return null;

  const was = fact.earlier.find((entry) => entry.applied && factText(entry) !== factText(fact));
  return (
    <details className="text-xs text-ink-2" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="flex min-h-6 items-center gap-1.25">
        <ChevronRight className={cn(isOpen && 'rotate-90')} />
        <span className="truncate">
          {was
            ? `Was ${factText(was)}`
            : count(fact.earlier.length, 'other entry', 'other entries')}
        </span>
      </summary>
      {isOpen && (
        <ol aria-label={`History of ${fact.name}`} className="ml-1.5 space-y-1 border-l pl-3">
          {fact.earlier.map((entry) => (
            <li key={entry.version}>
              <span className="font-medium whitespace-pre-wrap text-ink">{factText(entry)}</span>
              {!entry.applied && ' (not applied)'}
              <p>
                {entry.author.name}
                {entry.source && `, from ${entry.source}`}, <Time value={entry.observedAt} />
              </p>
            </li>
          ))}
        </ol>
      )}
    </details>
  );
}
