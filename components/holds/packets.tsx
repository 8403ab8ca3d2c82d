import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { Disclosure } from '@/components/ui/disclosure';
import { Heading } from '@/components/ui/heading';
import { Time } from '@/components/ui/time';
import { Value } from '@/components/ui/value';
import { VoiceBox } from '@/components/ui/voice';
import { count, humanize } from '@/lib/core/words';
import { memberOf } from '@/lib/packets/check-packet';
import type { Packet, PacketCheck } from '@/lib/packets/schema';

const SHOWN = 2;
const shownElsewhere = new Set([...Object.values(memberOf), 'task_id']);

export function Packets({ packets }: { packets: Packet[] }): ReactNode {
  if (packets.length === 0) return null;
  const all = packets.map((packet) => <PacketItem key={packet.id} packet={packet} />);

  return (
    <section aria-label="Packets">
      <Heading aside="The hold does not depend on them">Packets from stewards</Heading>
      <div className="flex flex-col gap-3">
        {all.slice(0, SHOWN)}
        {all.length > SHOWN && (
          <Disclosure summary={count(all.length - SHOWN, 'earlier packet')}>
            <div className="flex flex-col gap-3">{all.slice(SHOWN)}</div>
          </Disclosure>
        )}
      </div>
    </section>
  );
}

function PacketItem({ packet }: { packet: Packet }): ReactNode {
  const { sender, taskId, body, checks } = packet;
  const words = Object.entries(body).filter(([name]) => !shownElsewhere.has(name));

  return (
    <article aria-label={`Packet from ${sender.name}`} className="@container">
      <p className="meta mb-1 flex flex-wrap items-center justify-between gap-x-2 wrap-anywhere">
        <span>
          Sent with the key <b className="text-ink">{sender.name}</b>{' '}
          <Time value={packet.createdAt} />
          {taskId && (
            <>
              , naming task <code>{taskId}</code>
            </>
          )}
        </span>
        <Life packet={packet} />
      </p>
      <div className="grid gap-2 @xl:grid-cols-2">
        <VoiceBox of="server" label="Server checked, on arrival">
          <ul aria-label="Checks">
            {checks.map((check) => (
              <CheckLine key={check.name} check={check} />
            ))}
          </ul>
        </VoiceBox>
        <VoiceBox of="agent" label="Agent says, unverified">
          <Value value={Object.fromEntries(words)} />
        </VoiceBox>
      </div>
    </article>
  );
}

function CheckLine({ check: { name, passed, detail } }: { check: PacketCheck }): ReactNode {
  const Icon = passed ? Check : X;
  return (
    <li className="flex gap-1.5 text-xs leading-5">
      <Icon className={passed ? 'mt-0.75 text-ok' : 'mt-0.75 text-danger'} />
      <span className="w-13 flex-none font-medium">
        {humanize(name)}
        <span className="sr-only">{passed ? ' passed' : ' failed'}</span>
      </span>{' '}
      <span className="text-ink-2">{detail}</span>
    </li>
  );
}

function Life({ packet: { status, expiresAt, retractedAt } }: { packet: Packet }): ReactNode {
  if (status === 'live') {
    return (
      <span>
        Expires <Time value={expiresAt} format="dateTime" />
      </span>
    );
  }
  return (
    <Badge>
      {retractedAt ? 'Retracted' : 'Expired'} <Time value={retractedAt ?? expiresAt} />
    </Badge>
  );
}
