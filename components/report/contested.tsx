import type { ReactNode } from 'react';
import { FlagNote, Rulings } from '@/components/conflicts/history';
import { ConflictNote } from '@/components/evidence/conflict-note';
import { describeClaimIn } from '@/lib/evidence/report';
import type { Conflict } from '@/lib/evidence/schema';
import { ClaimsTable } from './claims-table';

export function Contested({ conflict }: { conflict: Conflict }): ReactNode {
  const { topic, claims, flag, status } = conflict;
  return (
    <>
      <h3>{topic}</h3>
      {status === 'open' && <ConflictNote conflict={conflict} />}
      <Rulings conflict={conflict} times="dateTime" />
      {flag && <FlagNote flag={flag} />}
      <ClaimsTable
        label={`Claims on ${topic}`}
        claims={claims}
        lead="Standing"
        leadOf={(claim) => describeClaimIn(conflict, claim)}
      />
    </>
  );
}
