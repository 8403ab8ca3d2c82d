import type { ReactNode } from 'react';
import { cn } from '@/components/ui/cn';
import { Table, TableHead } from '@/components/ui/table';
import { WrappingName } from '@/components/ui/wrapping-name';

interface SectionProps {
  title: string;
  /** A sentence that stays with the title, and with what follows. */
  about?: ReactNode;
  children?: ReactNode;
}

export function Section({ title, about, children }: SectionProps): ReactNode {
  return (
    <section aria-label={title} className="space-y-2">
      <h2 className="break-after-avoid border-b pb-1.5 text-base">{title}</h2>
      {about && <p className={cn('text-ink-2', children && 'break-after-avoid')}>{about}</p>}
      {children}
    </section>
  );
}

interface ReportTableProps {
  label: string;
  /** `Th` cells, which each sheet repeats. */
  head: ReactNode;
  /** One or more `tbody`. */
  children: ReactNode;
}

export function ReportTable({ label, head, children }: ReportTableProps): ReactNode {
  return (
    <Table
      label={label}
      className="text-xs tabular-nums not-print:min-w-160 [&_:is(td,th)]:px-1.5 [&_:is(td,th)]:py-1 [&_:is(td,th)]:leading-4.5 [&_tr]:break-inside-avoid"
    >
      <TableHead>{head}</TableHead>
      {children}
    </Table>
  );
}

/** A person's own words, which must not read as the report's. */
export function Reason({ by, children }: { by: string; children: string }): ReactNode {
  return (
    <span className="block wrap-anywhere text-ink-2">
      Reason given by {by}: <i>“{children}”</i>
    </span>
  );
}

/** Paper has no tooltips, so a long name wraps and is never cut. */
export function NameCell({ name, children }: { name: string; children?: ReactNode }): ReactNode {
  return (
    <th scope="row" className="min-w-36 text-left align-top font-[number:inherit] wrap-anywhere">
      <code>
        <WrappingName name={name} />
      </code>
      {children}
    </th>
  );
}
