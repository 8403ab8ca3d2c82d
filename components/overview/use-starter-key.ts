import { skipToken, useQuery } from '@tanstack/react-query';

export const STARTER_KEY = ['starter-key'];

/** The key made for the first commands. It is held in memory only, so a reload forgets it. */
export function useStarterKey(): string | undefined {
  return useQuery<string>({ queryKey: STARTER_KEY, queryFn: skipToken, gcTime: Infinity }).data;
}
