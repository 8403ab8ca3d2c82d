'use client';

import { Flag } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { SmallButton } from '@/components/case/small-button';
import { PanelSection } from '@/components/ui/panel';
import { Voice } from '@/components/ui/voice';
import { useCan } from '@/lib/client/me';
import { count } from '@/lib/core/words';
import { isContested, topicsOf } from '@/lib/evidence/findings';
import type { Evidence } from '@/lib/evidence/schema';
import { FlagDialog } from './flag-dialog';
import { TopicClaims } from './topic-claims';

const TOPICS_AT_FIRST = 2;

/** The claims of a case by topic, those in an open conflict first. */
export function CaseClaims({
  caseKey,
  evidence,
}: {
  caseKey: string;
  evidence: Evidence;
}): ReactNode {
  const canFlag = useCan('conflicts.flag');
  const [isFlagging, setFlagging] = useState(false);
  const [showsAll, setShowsAll] = useState(false);
  if (evidence.claims.length === 0) return null;

  const topics = topicsOf(evidence).sort((a, b) => Number(isContested(b)) - Number(isContested(a)));
  return (
    <PanelSection title="Claims" aside={<Voice of="agent">Graded by agents</Voice>}>
      <ul>
        {(showsAll ? topics : topics.slice(0, TOPICS_AT_FIRST)).map((topic) => (
          <TopicClaims key={topic.name} topic={topic} />
        ))}
      </ul>
      <div className="mt-2 -ml-1.5 flex flex-wrap gap-2 empty:hidden">
        {topics.length > TOPICS_AT_FIRST && (
          <SmallButton onClick={() => setShowsAll(!showsAll)}>
            {showsAll
              ? 'Show fewer'
              : `Show ${count(topics.length - TOPICS_AT_FIRST, 'more topic')}`}
          </SmallButton>
        )}
        {canFlag && evidence.claims.length > 1 && (
          <SmallButton icon={Flag} onClick={() => setFlagging(true)}>
            Flag a conflict
          </SmallButton>
        )}
      </div>
      {isFlagging && (
        <FlagDialog
          caseKey={caseKey}
          claims={topics.flatMap(({ claims }) => claims)}
          onClose={() => setFlagging(false)}
        />
      )}
    </PanelSection>
  );
}
