import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Note } from './note';

interface ErrorNoteProps {
  /** Nothing is shown without one, so a mutation's `error` can be passed as it is. */
  error: Error | string | null | undefined;
  onRetry?: () => void;
  className?: string;
}

export function ErrorNote({ error, onRetry, className }: ErrorNoteProps): ReactNode {
  if (!error) return null;
  return (
    <Note
      role="alert"
      tone="danger"
      icon={TriangleAlert}
      className={className}
      action={onRetry && <RetryButton onRetry={onRetry} />}
    >
      {typeof error === 'string' ? error : error.message}
    </Note>
  );
}

export function RetryButton({ onRetry }: { onRetry: () => void }): ReactNode {
  return (
    <button type="button" className="link flex-none font-medium" onClick={() => onRetry()}>
      Try again
    </button>
  );
}
