'use client';

import { type ReactNode, useMemo, useState } from 'react';
import { Disclosure } from '@/components/ui/disclosure';
import { Heading } from '@/components/ui/heading';
import { QueryState } from '@/components/ui/query-state';
import { Value } from '@/components/ui/value';
import type { Message } from '@/lib/cases/schema';
import { count, humanize } from '@/lib/core/words';
import { ToolUses } from './tool-uses';
import { toTurns, type Turn } from './transcript-turns';
import { TurnRow } from './turn-row';
import { useMessages } from './use-messages';

const TURNS_AT_A_TIME = 200;

/** What people added to the conversation: a TurnRow or a TurnDivider. */
export interface Insert {
  key: string;
  /** It follows the last message that was recorded at or before this ISO time. */
  at: string;
  node: ReactNode;
}

interface Props {
  caseKey: string;
  /** What to call the customer. */
  customer: string;
  inserts?: Insert[];
}

export function Transcript({ caseKey, ...props }: Props): ReactNode {
  return (
    <QueryState query={useMessages(caseKey)}>
      {(messages) => <Conversation key={caseKey} messages={messages} {...props} />}
    </QueryState>
  );
}

function Conversation({
  messages,
  customer,
  inserts = [],
}: Omit<Props, 'caseKey'> & { messages: Message[] }): ReactNode {
  const turns = useMemo(() => toTurns(messages), [messages]);
  const [hidden, setHidden] = useState(Math.max(0, turns.length - TURNS_AT_A_TIME));
  const speakers = { user: customer, assistant: 'Agent', system: 'System', other: 'Other' };
  const rows = [...turns.slice(hidden), ...inserts].sort(
    (a, b) => Date.parse(a.at) - Date.parse(b.at),
  );

  const showEarlier = hidden > 0 && (
    <button className="link" onClick={() => setHidden(Math.max(0, hidden - TURNS_AT_A_TIME))}>
      Show {count(Math.min(hidden, TURNS_AT_A_TIME), 'earlier message')}
    </button>
  );

  return (
    <section aria-label="Transcript">
      <Heading aside={showEarlier}>Transcript</Heading>
      {turns.length === 0 && <p className="meta">The agent sent no transcript.</p>}
      <ol>
        {rows.map((row) => (
          <li key={row.key}>
            {'node' in row ? (
              row.node
            ) : (
              <TurnRow
                speaker={row.role !== 'tools' && row.role !== 'tool' && speakers[row.role]}
                at={row.at}
                muted={row.role !== 'user'}
              >
                <TurnContent turn={row} />
              </TurnRow>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

function TurnContent({ turn }: { turn: Turn }): ReactNode {
  if (turn.role === 'tools') return <ToolUses uses={turn.uses} />;

  const { part } = turn;
  if (part.type === 'other') {
    return (
      <Disclosure summary={humanize(part.kind)}>
        <Value value={part.value} />
      </Disclosure>
    );
  }

  const text = <p className="wrap-anywhere whitespace-pre-wrap">{emphasise(part.text.trim())}</p>;
  return turn.role === 'system' ? (
    <Disclosure summary="Instructions to the agent">{text}</Disclosure>
  ) : (
    text
  );
}

/** Models write `**Total**`. It is set in bold, and every character stays as it was sent. */
function emphasise(text: string): ReactNode {
  return text
    .split(/(\*\*[^*\n]+\*\*)/)
    .map((piece, index) => (index % 2 === 1 ? <b key={index}>{piece}</b> : piece));
}
