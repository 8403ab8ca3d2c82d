import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ApiError } from '@/lib/client/api-error';
import { useCan } from '@/lib/client/me';
import { useApiList } from '@/lib/client/use-api';
import { limits } from '@/lib/core/limits';
import type { Note } from '@/lib/notes/schema';

/** A case's internal notes, newest first, for those who may read them. */
export function useNotes(key: string): UseInfiniteQueryResult<Note[], ApiError> {
  const request = { params: { key }, query: { limit: limits.pageSize } };
  return useApiList('GET /cases/{key}/notes', request, { enabled: useCan('notes.read') });
}
