'use client';

import { type ReactNode, useState } from 'react';
import { cn } from '@/components/ui/cn';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import { count } from '@/lib/core/words';
import type { SourceRecord } from '@/lib/sources/record-schema';
import { compareRecords } from './compare-records';

const SHOWN = 40;

export interface Earlier {
  record: SourceRecord;
  /** Why it is the one to compare with, such as "signed 14 May". */
  note: ReactNode;
}

interface Props {
  record: SourceRecord;
  earlier: Earlier | null;
  isCurrent?: boolean;
}

export function RecordTable({ record, earlier, isCurrent = true }: Props): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const rows = compareRecords(earlier?.record ?? null, record);
  const changes = rows.filter(({ changed }) => changed).length;
  const values = count(rows.length, 'value');
  const shown = Math.max(SHOWN, changes);

  return (
    <div className="overflow-hidden rounded-md border">
      <Table label="Values of the record" className="max-md:table-fixed max-md:[&_tr>*]:px-2">
        <TableHead>
          <Th>{earlier ? `${changes} of ${values} changed` : values}</Th>
          {earlier && (
            <Th>
              Version {earlier.record.version}, {earlier.note}
            </Th>
          )}
          <Th>
            Version {record.version}
            {isCurrent && ', current'}
          </Th>
        </TableHead>
        <tbody className="wrap-anywhere whitespace-pre-wrap">
          {(showsAll ? rows : rows.slice(0, shown)).map(({ id, name, before, after, changed }) => (
            <Tr key={id}>
              <Td className="py-1 text-ink-2">
                <code>{name}</code>
              </Td>
              {earlier && (
                <Td className="py-1 text-ink-3">
                  <Printed text={before} />
                </Td>
              )}
              <Td className={cn('py-1', changed && 'bg-info-tint font-semibold')}>
                <Printed text={after} />
              </Td>
            </Tr>
          ))}
        </tbody>
      </Table>
      {!showsAll && rows.length > shown && (
        <button
          type="button"
          className="link w-full border-t p-2"
          onClick={() => setShowsAll(true)}
        >
          Show all {values}
        </button>
      )}
    </div>
  );
}

function Printed({ text }: { text: string | null }): ReactNode {
  return text === null ? <i className="text-xs">absent</i> : <code>{text}</code>;
}
