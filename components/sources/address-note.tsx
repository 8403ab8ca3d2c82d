import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/note';

interface Props {
  url: string | null;
  part?: 'case' | 'scope';
}

/** Right for a change freeze, which holds everywhere, but more often a placeholder was forgotten. */
export function AddressNote({ url, part = 'case' }: Props): ReactNode {
  if (!url || url.includes(`{${part}}`)) return null;
  return (
    <Note tone="warn" icon={TriangleAlert} className="col-span-full">
      Its address has no <code>{`{${part}}`}</code>, so every {part} gets the same answer.
    </Note>
  );
}
