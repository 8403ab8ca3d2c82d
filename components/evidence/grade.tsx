import type { ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import { humanize } from '@/lib/core/words';
import { type Grade, strengthOf } from '@/lib/evidence/rules/grades';

/** Uncoloured, because a grade is an agent's word and not a state. */
export function GradeMark({ grade }: { grade: Grade | null }): ReactNode {
  const strength = strengthOf({ grade });
  return (
    <span className="inline-flex flex-none items-baseline gap-1.25 text-xs font-normal whitespace-nowrap text-ink-2">
      <svg aria-hidden viewBox="0 0 15 11" className="h-2.75 w-3.75 self-center">
        {[1, 2, 3, 4].map((step) => (
          <rect
            key={step}
            x={step * 4 - 4}
            y={10 - step * 2.5}
            width={3}
            height={1 + step * 2.5}
            rx={0.75}
            className={cn(step <= strength ? 'fill-ink-2' : 'fill-line-strong')}
          />
        ))}
      </svg>
      {humanize(grade ?? 'ungraded')}
    </span>
  );
}
