import type { UseQueryResult } from '@tanstack/react-query';
import type { ApiError } from '@/lib/client/api-error';
import { useApiQuery } from '@/lib/client/use-api';
import type { CaseFile } from '@/lib/desk/schema';

/** A case without its messages: it is read again at every event, and they may be thousands. */
export function useCase(key: string): UseQueryResult<Omit<CaseFile, 'messages'>, ApiError> {
  return useApiQuery('GET /cases/{key}', { params: { key }, query: { omit: 'messages' } });
}
