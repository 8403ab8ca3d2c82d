import { Ruler } from 'lucide-react';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/note';
import type { Claim } from '@/lib/evidence/claim-schema';
import { describeUnits } from '@/lib/evidence/words';

export function UnitsNote({
  claims,
  children,
}: {
  claims: Claim[];
  children?: ReactNode;
}): ReactNode {
  const note = describeUnits(claims);
  return (
    note && (
      <Note tone="warn" icon={Ruler}>
        {note} {children}
      </Note>
    )
  );
}
