'use client';

import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/note';
import { useApiList } from '@/lib/client/use-api';
import { listSome } from '@/lib/core/words';

/** A misspelt scope would leave the real one as it is, and add one that the gate then requires. */
export function NewPlaceNote({ source, caseKey }: { source: string; caseKey: string }): ReactNode {
  const records = useApiList('GET /records', { query: { case: caseKey, limit: 200 } }).data;
  if (!records) return null;

  const scopes = records
    .filter((each) => each.source === source)
    .map(({ scope }) => scope ?? 'the whole case');
  if (records.length > 0 && scopes.length === 0) return null;
  return (
    <Note tone="warn" icon={TriangleAlert}>
      {records.length === 0
        ? 'No source has a record of this case yet. Check its spelling.'
        : `So far this case has records for ${listSome(scopes)}. Yours replaces none of them: it adds one that the gate will require too.`}
    </Note>
  );
}
