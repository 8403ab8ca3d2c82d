'use client';

import { createContext, type ReactNode, use } from 'react';
import type { Me } from '@/lib/access/schema';
import type { Permission } from '@/lib/core/permissions';
import { useApiQuery } from './use-api';

const MeContext = createContext<Me | null>(null);

/** Starts from what the server rendered, and follows changes to the person's roles. */
export function MeProvider({ initial, children }: { initial: Me; children: ReactNode }): ReactNode {
  const { data } = useApiQuery('GET /me');
  return <MeContext value={data ?? initial}>{children}</MeContext>;
}

export function useMe(): Me {
  const me = use(MeContext);
  if (!me) throw new Error('useMe needs a MeProvider above it.');
  return me;
}

export function useCan(permission: Permission): boolean {
  return useMe().permissions.includes(permission);
}
