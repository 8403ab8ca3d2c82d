import Link from 'next/link';
import type { ReactNode } from 'react';
import { DocumentLink } from '@/components/documents/document-link';
import { Card } from '@/components/ui/card';
import { Heading } from '@/components/ui/heading';
import { QueryState } from '@/components/ui/query-state';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import type { WrongValue } from '@/lib/accuracy/detail-schema';
import { errorKinds, type Figures } from '@/lib/accuracy/schema';
import { useApiQuery } from '@/lib/client/use-api';
import { humanize } from '@/lib/core/words';
import { type Focus, nameChoice } from '../focus';
import { errorsHref, kindMeanings } from './error-filters';
import { Reading } from './error-table';

const NEWEST = 5;

/** Ids differ at their ends, so they take their width first and these columns share the rest. */
const SHARED = 'w-1/3 max-w-0';

interface ErrorKindsProps {
  focus: Focus;
  figures: Pick<Figures, 'errors' | 'escape'>;
}

/** The newest errors that nobody was asked to look at show a new pattern before any rate does. */
export function ErrorKinds({ focus, figures: { errors, escape } }: ErrorKindsProps): ReactNode {
  const accepted = escape.labels > 0 || undefined;
  const query = useApiQuery('GET /accuracy/errors', {
    query: { ...focus, accepted: accepted && 'true', limit: NEWEST },
  });
  const title = accepted ? 'Newest errors among accepted values' : 'Newest errors';
  const toAll = Boolean(query.data?.items.length) && (
    <Link href={errorsHref({ ...focus, accepted })} className="link">
      See all
    </Link>
  );

  return (
    <Card aria-label="Kinds of error">
      <div className="flex items-baseline gap-2 px-4 pt-3">
        <h2 className="flex-none">Kinds of error</h2>
        <p className="meta truncate">{nameChoice(focus)}</p>
      </div>
      <ul className="grid grid-cols-3 gap-1 border-b p-2">
        {errorKinds.map((kind) => (
          <li key={kind}>
            <Link
              href={errorsHref({ ...focus, kind })}
              prefetch={false}
              className="block h-full rounded-md px-2 py-1 hover:bg-fill"
            >
              <b className="text-lg tabular-nums">{errors[kind].toLocaleString('en')}</b>{' '}
              {humanize(kind)} <span className="meta block">{kindMeanings[kind]}</span>
            </Link>
          </li>
        ))}
      </ul>
      <Heading as="h3" aside={toAll} className="mb-0 px-4 pt-2.5">
        {title}
      </Heading>
      <QueryState query={query} skeleton={<div className="h-46" />} noteClassName="m-4">
        {({ items }) =>
          items.length > 0 ? (
            <Newest label={title} errors={items} />
          ) : (
            <p className="px-4 pt-1 pb-3 text-ink-2">None has been found in the labels.</p>
          )
        }
      </QueryState>
    </Card>
  );
}

function Newest({ label, errors }: { label: string; errors: WrongValue[] }): ReactNode {
  return (
    <Table
      label={label}
      className="min-w-130 **:whitespace-nowrap [&_td]:truncate [&_th]:bg-transparent [&_tr>*+*]:pl-0"
    >
      <TableHead>
        <Th className="pl-4">Document</Th>
        <Th>Field</Th>
        <Th>Read</Th>
        <Th>Right</Th>
        <Th className="pr-4 text-right">Arrived</Th>
      </TableHead>
      <tbody>
        {errors.map((error, index) => (
          <Tr key={index}>
            <Td className="max-w-60 pl-4">
              <DocumentLink document={error} />
            </Td>
            <Td className={SHARED} title={`${error.documentType} / ${error.name}`}>
              <code>{error.name}</code>
            </Td>
            <Td className={SHARED} title={error.value ?? undefined}>
              <Reading value={error.value} />
            </Td>
            <Td className={SHARED} title={error.truth ?? undefined}>
              <Reading value={error.truth} />
            </Td>
            <Td className="meta pr-4 text-right leading-5">
              <Time value={error.receivedAt} />
            </Td>
          </Tr>
        ))}
      </tbody>
    </Table>
  );
}
