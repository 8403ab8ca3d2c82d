'use client';

import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Table, TableHead, Th } from '@/components/ui/table';
import { count } from '@/lib/core/words';
import type { TypeThresholds } from '@/lib/documents/thresholds/schema';
import type { Decision } from './decision-dialogs';
import { SegmentRow } from './segment-row';

const ROWS_AT_FIRST = 50;

interface Props {
  type: TypeThresholds;
  onDecide: (decision: Decision) => void;
}

export function SegmentTable({ type: { documentType, segments }, onDecide }: Props): ReactNode {
  const [showsAll, showAll] = useState(false);
  const shown = showsAll ? segments : segments.slice(0, ROWS_AT_FIRST);

  return (
    <>
      <Table label={`Thresholds of ${documentType}`} className="min-w-290 table-fixed">
        <TableHead>
          <Th>Field</Th>
          <Th className="w-61">Threshold</Th>
          <Th className="w-56">Evidence</Th>
          <Th className="w-54">Next attempt</Th>
          <Th className="w-39">Work saved</Th>
          <Th className="w-35">Drift</Th>
          <Th className="w-12">
            <span className="sr-only">Actions</span>
          </Th>
        </TableHead>
        <tbody>
          {shown.map((segment) => (
            <SegmentRow key={segment.segment} segment={segment} onDecide={onDecide} />
          ))}
        </tbody>
      </Table>
      {shown.length < segments.length && (
        <div className="flex justify-center border-t p-2">
          <Button onClick={() => showAll(true)}>Show all {count(segments.length, 'field')}</Button>
        </div>
      )}
    </>
  );
}
