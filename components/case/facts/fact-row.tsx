'use client';

import { Handshake, Pencil, User } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import { State } from '@/components/ui/state';
import { Time } from '@/components/ui/time';
import type { Fact } from '@/lib/cases/schema';
import { Extra } from '../extra';
import { SmallButton } from '../small-button';
import { MessageLink } from '../transcript/message-link';
import { Dispute } from './dispute';
import { FactHistory } from './fact-history';
import { factText } from './fact-text';

interface Props {
  caseKey: string;
  fact: Fact;
  onCorrect?: (fact: Fact) => void;
}

export const FactRow = memo(function FactRow({ caseKey, fact, onCorrect }: Props): ReactNode {
  const { name, kind, source, messageId, author, disputed } = fact;
  const isPromise = kind === 'promise';

  return (
    <li
      className={cn(
        'py-1 wrap-anywhere',
        isPromise && '-mx-1.5 my-0.5 rounded-sm bg-info-tint px-1.5',
      )}
    >
      {isPromise && (
        <State tone="info" icon={Handshake} className="flex">
          Promised to the customer
        </State>
      )}
      <div className="flex flex-wrap items-baseline justify-between gap-x-2">
        <span className="text-ink-2">{name}</span>
        <span className="font-medium whitespace-pre-wrap tabular-nums">
          {kind === 'identifier' ? <code>{factText(fact)}</code> : factText(fact)}
        </span>
      </div>
      <div className={cn('meta flex items-start gap-1', isPromise && 'text-ink-2')}>
        <span className="mr-auto min-w-0">
          {messageId ? (
            <MessageLink caseKey={caseKey} messageId={messageId} title="Show the message">
              {source ?? 'Transcript'}
            </MessageLink>
          ) : (
            (source ?? 'No source given')
          )}
        </span>
        <Time value={fact.observedAt} className="flex-none" />
        {onCorrect && (
          <SmallButton
            icon={Pencil}
            aria-label={`Correct ${name}`}
            title="Correct"
            onClick={() => onCorrect(fact)}
            className="-my-1 -mr-1.5 w-6 px-0 text-ink-3 max-md:-my-3.5 [&>svg]:size-3"
          />
        )}
      </div>
      <Extra members={fact.extra} />
      {author.kind === 'person' && (
        <State icon={User} className="flex whitespace-normal text-ink">
          {personsPart(fact)} by {author.name}
        </State>
      )}
      <FactHistory fact={fact} />
      {disputed && <Dispute caseKey={caseKey} fact={fact} disputed={disputed} />}
    </li>
  );
});

function personsPart(fact: Fact): string {
  const replaced = fact.earlier.filter(({ applied }) => applied);
  if (replaced.length === 0) return fact.messageId ? 'Pinned' : 'Added';
  return replaced.every((each) => factText(each) === factText(fact)) ? 'Confirmed' : 'Corrected';
}
