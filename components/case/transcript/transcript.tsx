'use client';

import { type ReactNode, useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Heading } from '@/components/ui/heading';
import { QueryState } from '@/components/ui/query-state';
import type { Message } from '@/lib/cases/schema';
import { FailedCalls } from './failed-calls';
import { useJump } from './jump';
import { NewMessages } from './new-messages';
import { type Insert, placeInserts, type Range, startOfLatest, toRows } from './transcript-rows';
import { findTurn, toTurns, type Turn } from './transcript-turns';
import { TurnItem } from './turn-item';
import { TurnDivider } from './turn-row';
import { UnfoldButton } from './unfold-button';
import { useMessages } from './use-messages';

export type { Insert };

/** How far back the transcript opens at first, to show what people have added to it. */
const MOST_MESSAGES_FOR_INSERTS = 100;
const MESSAGES_AROUND_A_JUMP = 6;

interface Props {
  caseKey: string;
  /** What to call the customer. */
  customer: string;
  inserts?: Insert[];
}

export function Transcript(props: Props): ReactNode {
  return (
    <QueryState query={useMessages(props.caseKey)}>
      {(messages) => <Conversation key={props.caseKey} messages={messages} {...props} />}
    </QueryState>
  );
}

function Conversation({
  caseKey,
  messages,
  customer,
  inserts = [],
}: Props & { messages: Message[] }): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  const placed = placeInserts(messages, inserts);
  const turns = useTurns(messages, placed.map(({ position }) => position).join());

  // Fixed when the transcript opens, so that no arrival folds away what is being read.
  const [latest] = useState(() => startOfLatest(turns));
  const firstInsert = placed.find(({ position }) => position > latest - MOST_MESSAGES_FOR_INSERTS);
  const [opened, setOpened] = useState<Range[]>([]);

  const jump = useJump(caseKey);
  const target = jump && findTurn(turns, jump.messageId);
  const [followed, setFollowed] = useState<number>();
  if (target && jump.number !== followed) {
    setFollowed(jump.number);
    setOpened([...opened, [target.position - 1, target.position + MESSAGES_AROUND_A_JUMP]]);
  }

  const tail: Range = [Math.min(latest, firstInsert?.position ?? latest), Infinity];
  const rows = toRows(turns, placed, [tail, ...opened]);
  const top = rows[0] && 'folded' in rows[0] ? rows[0] : undefined;

  // What the customer came for stays in view, however much has been said since.
  const opening = turns.find((turn) => turn.role === 'user');

  function unfold(range: Range): void {
    const button = document.activeElement;
    flushSync(() => setOpened([...opened, range]));
    if (button?.isConnected) return;
    const items = list.current?.querySelectorAll<HTMLElement>('[data-position]') ?? [];
    [...items]
      .find(({ dataset }) => Number(dataset.position) >= range[0])
      ?.focus({ preventScroll: true });
  }

  return (
    <div>
      <FailedCalls caseKey={caseKey} turns={turns} />
      <section aria-label="Transcript">
        <Heading aside={top && <UnfoldButton fold={top} side="earlier" onOpen={unfold} />}>
          Transcript
        </Heading>
        {turns.length === 0 && <p className="meta">This case has no transcript.</p>}
        <ol ref={list}>
          {opening && top?.folded.includes(opening) && (
            <>
              <TurnItem turn={opening} customer={customer} showsTime={false} />
              {top.folded.at(-1) !== opening && (
                <li>
                  <TurnDivider>Later</TurnDivider>
                </li>
              )}
            </>
          )}
          {rows.map((row, index) => {
            if (row === top) return null;
            if ('node' in row) return <li key={row.key}>{row.node}</li>;
            if ('folded' in row) {
              return (
                <li key={row.key}>
                  <TurnDivider>
                    <UnfoldButton fold={row} side="later" onOpen={unfold} />
                  </TurnDivider>
                </li>
              );
            }
            const before = rows[index - 1];
            // Messages that came in one request share a time, which says nothing of each.
            const showsTime =
              !before || !('role' in before) || minuteOf(before.at) !== minuteOf(row.at);
            return (
              <TurnItem
                key={row.key}
                turn={row}
                customer={customer}
                showsTime={showsTime}
                jump={row === target ? jump : undefined}
              />
            );
          })}
        </ol>
        <NewMessages turns={turns} customer={customer} />
      </section>
    </div>
  );
}

/** The breaks come as text, because a caller's inserts are a new array at every render. */
function useTurns(messages: Message[], breaks: string): Turn[] {
  return useMemo(() => toTurns(messages, breaks.split(',').map(Number)), [messages, breaks]);
}

function minuteOf(time: string): string {
  return time.slice(0, 'YYYY-MM-DDThh:mm'.length);
}
