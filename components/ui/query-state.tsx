'use client';

import { use, type ReactNode } from 'react';
import { ApiError } from '@/lib/client/api-error';
import { ErrorNote } from './error-note';
import { SkeletonLines } from './skeleton';
import { DeskIsStale, StaleNote } from './stale-note';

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
  const isDeskStale = use(DeskIsStale);
  const onRetry = isFinal(error) ? undefined : refetch;

  if (data === undefined) {
    if (error) return <ErrorNote error={error} onRetry={onRetry} className={noteClassName} />;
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
      {error && !isDeskStale && (
        <StaleNote
          error={error}
          since={dataUpdatedAt}
          onRetry={onRetry}
          className={noteClassName}
        />
      )}
      {children(data)}
    </>
  );
}

/** Asking again will not find what is not there, or open what is forbidden. */
function isFinal(error: Error | null): boolean {
  const status = error instanceof ApiError && error.problem?.status;
  return status === 403 || status === 404;
}
