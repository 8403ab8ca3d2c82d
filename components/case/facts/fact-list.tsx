'use client';

import { type ReactNode, useState } from 'react';
import type { Fact } from '@/lib/cases/schema';
import { count } from '@/lib/core/words';
import { SmallButton } from '../small-button';
import { FactRow } from './fact-row';

const SHOWN_AT_FIRST = 20;

interface Props {
  caseKey: string;
  facts: Fact[];
  onCorrect?: (fact: Fact) => void;
  className?: string;
}

/** A long list is folded, so that holds stay within reach, but never a promise or a person's fact. */
export function FactList({ facts, className, ...row }: Props): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const shown = facts.filter(
    ({ kind, author }, index) =>
      showsAll || index < SHOWN_AT_FIRST || kind === 'promise' || author.kind === 'person',
  );
  const folded = facts.length - shown.length;

  return (
    <>
      <ul className={className}>
        {shown.map((fact) => (
          <FactRow key={fact.name} fact={fact} {...row} />
        ))}
      </ul>
      {(folded > 0 || showsAll) && (
        <SmallButton className="-ml-1.5" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show ${count(folded, 'more fact')}`}
        </SmallButton>
      )}
    </>
  );
}
