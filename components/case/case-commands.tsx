'use client';

import { useCommandState } from 'cmdk';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { PaletteGroup, PaletteItem } from '@/components/keyboard/palette-parts';
import { useApiQuery } from '@/lib/client/use-api';
import { caseHref } from './case-link';

/** In the command palette: the cases whose key holds what has been typed. */
export function CaseCommands({ onClose }: { onClose: () => void }): ReactNode {
  const router = useRouter();
  const q = useCommandState(({ search }) => search.trim());
  const found = useApiQuery(
    'GET /case-keys',
    { query: { q } },
    { enabled: q !== '', keepPrevious: true },
  );
  if (q === '' || !found.data?.keys.length) return null;

  function open(key: string): void {
    onClose();
    router.push(caseHref(key));
  }

  return (
    <PaletteGroup name="Cases">
      {found.data.keys.map((key) => (
        <PaletteItem key={key} value={caseHref(key)} keywords={[key]} onSelect={() => open(key)}>
          <code className="truncate">{key}</code>
        </PaletteItem>
      ))}
    </PaletteGroup>
  );
}
