'use client';

import { Gavel, GitCompareArrows } from 'lucide-react';
import Link from 'next/link';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { caseHref } from '@/components/case/case-link';
import { ClaimComparison } from '@/components/evidence/claim-comparison';
import { bySource, type Sourced } from '@/components/evidence/source-aspects';
import { Badge } from '@/components/ui/badge';
import { Detail } from '@/components/ui/detail';
import { Body } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { Question } from '@/components/ui/question';
import { Skeleton } from '@/components/ui/skeleton';
import { useApiQuery } from '@/lib/client/use-api';
import type { Conflict, ConflictInDetail } from '@/lib/evidence/schema';
import { ChangeNote } from './change-note';
import { columnsOf } from './columns';
import { FlagNote, Rulings } from './history';
import { Related } from './related';
import { RulingCard } from './ruling-card';
import { conflictQueue } from './views';
import { WithdrawRuling } from './withdraw-ruling';
import { explanation, headline, ownership } from './wording';

const skeleton = (
  <>
    <Skeleton className="h-7 w-2/3" />
    <Skeleton className="h-80" />
    <Skeleton className="h-56" />
  </>
);

export function ConflictDetail({ id }: { id: string }): ReactNode {
  const query = useApiQuery('GET /conflicts/{id}', { params: { id } });
  const body = useRef<HTMLDivElement>(null);
  const hasForm = query.data?.status === 'open' && !query.data.refusal;

  // A ruling takes its form away, and the focus with it.
  useEffect(() => {
    if (!hasForm && document.activeElement === document.body) body.current?.focus();
  }, [hasForm]);

  return (
    <Detail
      backHref={conflictQueue.href(conflictQueue.useView())}
      bar={query.data && <ConflictBar conflict={query.data} />}
    >
      <Body ref={body} className="gap-4">
        <QueryState query={query} skeleton={skeleton}>
          {(conflict) => <Matter conflict={conflict} />}
        </QueryState>
      </Body>
    </Detail>
  );
}

function ConflictBar({ conflict }: { conflict: ConflictInDetail }): ReactNode {
  const { status, reopened, blocks } = conflict;
  return (
    <>
      {status === 'open' ? (
        <Badge icon={GitCompareArrows}>{reopened ? 'Reopened' : 'Open'}</Badge>
      ) : (
        <Badge tone="ok" icon={Gavel}>
          Ruled
        </Badge>
      )}
      <span className="meta min-w-0 flex-1 truncate">{ownership(conflict)}</span>
      <span className="meta max-w-full truncate py-1">
        {blocks.length > 0 ? (
          <>
            Blocks <code className="text-ink-2">{blocks.join(', ')}</code> on case{' '}
          </>
        ) : (
          'Case '
        )}
        <Link href={caseHref(conflict.case)} className="link text-ink-2">
          <code>{conflict.case}</code>
        </Link>
      </span>
    </>
  );
}

function Matter({ conflict }: { conflict: ConflictInDetail }): ReactNode {
  // Only the person moves this on, so that evidence that arrives is never ruled on unseen.
  const [seen, setSeen] = useState<Conflict>(conflict);
  const items = columnsOf(conflict);
  const known = new Set(bySource(seen.claims).map(({ source }) => source.id));
  const isNew = ({ source }: Sourced): boolean => !known.has(source.id);
  const [lastRuling] = conflict.rulings;
  const isLate = ({ source }: Sourced): boolean =>
    source.recordedAt > (lastRuling?.ruledAt ?? source.recordedAt);
  const isUnseen = conflict.version !== seen.version;

  return (
    <>
      <Question title={headline(conflict)}>{explanation(conflict)}</Question>
      <Rulings conflict={conflict} />
      {conflict.flag && <FlagNote flag={conflict.flag} />}
      <ClaimComparison
        items={items}
        badges={(item) => (
          <>
            {isNew(item) && <Badge tone="warn">New</Badge>}
            {isLate(item) && !isNew(item) && (
              <Badge tone={conflict.ruling ? 'neutral' : 'warn'}>Since the ruling</Badge>
            )}
            <Verdict conflict={conflict} item={item} />
          </>
        )}
      />
      <Related conflict={conflict} />
      {conflict.mayReopen && <WithdrawRuling conflict={conflict} onWithdrawn={setSeen} />}
      {conflict.status === 'open' && (
        <RulingCard conflict={conflict} isUnseen={isUnseen}>
          {isUnseen && <ChangeNote added={items.filter(isNew)} onSeen={() => setSeen(conflict)} />}
        </RulingCard>
      )}
    </>
  );
}

function Verdict({ conflict, item }: { conflict: ConflictInDetail; item: Sourced }): ReactNode {
  const { claim, source } = item;
  if (conflict.ruling) {
    const stands = conflict.ruling.standing.includes(claim.id);
    return stands ? <Badge tone="ok">Stands</Badge> : <Badge>Set aside</Badge>;
  }
  const isSuggested = claim.id === conflict.suggested && source === claim.sources[0];
  return isSuggested && <Badge>Suggested: highest grade</Badge>;
}
