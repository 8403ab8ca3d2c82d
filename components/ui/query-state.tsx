'use client';

import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { ErrorNote, RetryButton } from './error-note';
import { Note } from './note';
import { SkeletonLines } from './skeleton';
import { Time } from './time';

/** The part of a react-query result that decides what a pane shows. */
export interface QueryLike<Data> {
  data: Data | undefined;
  error: Error | null;
  dataUpdatedAt: number;
  refetch: () => unknown;
}

interface QueryStateProps<Data> {
  query: QueryLike<Data>;
  /** Grey blocks in the final layout. */
  skeleton?: ReactNode;
  /** Spacing for the error and stale notes, in a pane without padding. */
  noteClassName?: string;
  children: (data: Data) => ReactNode;
}

/** Loading, failed, stale or current. A failure never looks like an empty result. */
export function QueryState<Data>({
  query,
  skeleton = <SkeletonLines />,
  noteClassName,
  children,
}: QueryStateProps<Data>): ReactNode {
  const { data, error, dataUpdatedAt, refetch } = query;

  if (data === undefined) {
    if (error) return <ErrorNote error={error} onRetry={refetch} className={noteClassName} />;
    return (
      <>
        <span role="status" className="sr-only">
          Loading
        </span>
        {skeleton}
      </>
    );
  }

  return (
    <>
      {error && (
        <Note
          role="status"
          tone="warn"
          icon={Clock}
          className={noteClassName}
          action={<RetryButton onRetry={refetch} />}
        >
          <b>
            Last updated <Time value={dataUpdatedAt} />.
          </b>{' '}
          {error.message}
        </Note>
      )}
      {children(data)}
    </>
  );
}
