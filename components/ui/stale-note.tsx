'use client';

import { Clock } from 'lucide-react';
import { createContext, type ReactNode } from 'react';
import { RetryButton } from './error-note';
import { Note } from './note';
import { Time } from './time';

/** True while one note speaks for the whole desk, so that each pane does not repeat it. */
export const DeskIsStale = createContext(false);

interface StaleNoteProps {
  error: Error;
  /** When the data on screen was read. */
  since: number;
  onRetry: (() => void) | undefined;
  className?: string;
}

export function StaleNote({ error, since, onRetry, className }: StaleNoteProps): ReactNode {
  return (
    <Note
      role="status"
      tone="warn"
      icon={Clock}
      className={className}
      action={onRetry && <RetryButton onRetry={onRetry} />}
    >
      <b>
        Last updated <Time value={since} />.
      </b>{' '}
      {error.message}
    </Note>
  );
}
