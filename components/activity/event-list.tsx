'use client';

import { Bot, ChevronRight, Server, User } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import { Time } from '@/components/ui/time';
import type { ListItem } from '@/lib/client/routes';
import { EventDetails } from './event-details';

type Event = ListItem<'GET /activity'>;

const actorIcons = { person: User, key: Bot, system: Server };

export function EventList({ events }: { events: Event[] }): ReactNode {
  return (
    <ol aria-label="Events" className="divide-y">
      {events.map((event) => (
        <EventRow key={event.id} event={event} />
      ))}
    </ol>
  );
}

function EventRow({ event }: { event: Event }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const Icon = actorIcons[event.actor.kind];

  return (
    <li>
      <button
        type="button"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
        className="flex w-full items-start gap-2.5 px-4 py-2 text-left -outline-offset-2 hover:bg-subtle max-md:py-3"
      >
        <Icon className="mt-0.75 text-ink-3" />
        <span className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-2 wrap-anywhere">
          {event.summary} {event.case && <code className="text-ink-3">{event.case}</code>}
        </span>
        <Time value={event.at} className="meta flex-none leading-5" />
        <ChevronRight className={cn('mt-0.75 text-ink-3', isOpen && 'rotate-90')} />
      </button>
      {isOpen && <EventDetails event={event} />}
    </li>
  );
}
