import Link from 'next/link';
import type { ReactNode } from 'react';
import { CaseLink } from '@/components/case/case-link';
import { DocumentLink } from '@/components/documents/document-link';
import { CopyableId } from '@/components/ui/copyable-id';
import { Time } from '@/components/ui/time';
import { useMe } from '@/lib/client/me';
import type { ListItem } from '@/lib/client/routes';
import { humanize } from '@/lib/core/words';
import { documentsOf } from './event-documents';
import { subjectOf } from './event-subject';

const pairs = 'grid content-start gap-x-4 gap-y-1 grid-cols-[fit-content(40%)_minmax(0,1fr)]';

export function EventDetails({ event }: { event: ListItem<'GET /activity'> }): ReactNode {
  const documents = documentsOf(event);
  const subject = subjectOf(event);
  const { permissions } = useMe();
  return (
    <div className="grid gap-x-8 gap-y-3 border-t bg-subtle py-3 pr-4 pl-4 md:grid-cols-2 md:pl-10">
      <dl className={pairs}>
        <Pair name="When">
          <Time value={event.at} format="exact" />
        </Pair>
        {event.case && (
          <Pair name="Case">
            <CaseLink caseKey={event.case} className="mr-3" />
            <Link className="link" href={`/activity?${new URLSearchParams({ case: event.case })}`}>
              Only its activity
            </Link>
          </Pair>
        )}
        {documents.length > 0 && (
          <Pair name="Open">
            {documents.map((document, index) => (
              <DocumentLink key={index} document={document} className="mr-3" />
            ))}
          </Pair>
        )}
        {subject && permissions.includes(subject.permission) && (
          <Pair name="Open">
            <Link className="link" href={subject.href} prefetch={false}>
              {subject.label}
            </Link>
          </Pair>
        )}
        {event.data ? <Members of={event.data} /> : <Pair name="Details">Erased</Pair>}
      </dl>
      <dl className={pairs}>
        <Pair name="Type">
          <code>{event.type}</code>
        </Pair>
        <Pair name="Subject">
          <CopyableId label="subject id" value={event.subjectId} />
        </Pair>
        <Pair name="Sequence">
          <code>{event.sequence}</code>
        </Pair>
        <Pair name="Hash">
          <CopyableId label="hash" value={event.hash} />
        </Pair>
      </dl>
    </div>
  );
}

function Pair({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <>
      <dt className="meta leading-5 wrap-break-word">{name}</dt>
      <dd className="wrap-anywhere whitespace-pre-wrap">{children}</dd>
    </>
  );
}

function Members({ of }: { of: object }): ReactNode {
  return Object.entries(of).map(([name, value]) => (
    <Pair key={name} name={humanize(name)}>
      <Value value={value} />
    </Pair>
  ));
}

/** Any JSON value in words. Text and numbers stay exactly as they were recorded. */
function Value({ value }: { value: unknown }): ReactNode {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value !== 'object') return String(value);
  if (value === null || Object.keys(value).length === 0)
    return <span className="text-ink-3">None</span>;
  if (Array.isArray(value)) {
    return (
      <ul className="flex flex-col gap-1">
        {value.map((item, index) => (
          <li key={index}>
            <Value value={item} />
          </li>
        ))}
      </ul>
    );
  }
  return (
    <dl className={`${pairs} border-l pl-3`}>
      <Members of={value} />
    </dl>
  );
}
