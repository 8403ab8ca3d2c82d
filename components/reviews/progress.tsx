import type { ReactNode } from 'react';
import { BindShortcut } from '@/components/keyboard/use-shortcut';
import { count } from '@/lib/core/words';
import { summarize } from './row-states';
import type { Verdicts } from './use-verdicts';

/** How far the verdicts have come, and the key that takes them further. */
export function Progress({ verdicts: { rows, confirm } }: { verdicts: Verdicts }): ReactNode {
  return (
    <p role="status" className="flex-1 text-ink-2">
      <b className="font-medium">{count(rows.length, 'field')}</b>
      {rows.length > 0 && `: ${summarize(rows)}`}
      <BindShortcut
        keys="Enter"
        label="Correct, and on to the next that needs a look"
        onRun={confirm}
      />
    </p>
  );
}
