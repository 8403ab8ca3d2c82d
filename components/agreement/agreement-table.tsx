import type { ReactNode } from 'react';
import { FEW_LABELS } from '@/components/accuracy/print-rate';
import { RateCells, RateHeads } from '@/components/accuracy/rate-cells';
import { cn } from '@/components/ui/cn';
import { Table, TableHead, Td, Th } from '@/components/ui/table';
import type { Agreement, AgreementReport } from '@/lib/agreement/schema';
import { worstFirst } from '@/lib/agreement/worst-first';

export function AgreementTable({ report }: { report: AgreementReport }): ReactNode {
  const types = report.types.filter(({ pairs }) => pairs > 0);
  types.sort((one, other) => worstFirst(one.fields[0] ?? one, other.fields[0] ?? other));

  return (
    <Table label="Agreement by type and field" className="border-t whitespace-nowrap">
      <TableHead>
        <Th className="w-full pl-4">Type and field, the worst first</Th>
        <RateHeads name="Agreeing" />
        <Th className="pr-4 text-right">Alpha</Th>
      </TableHead>
      {types.map((type) => (
        <tbody key={type.documentType} className="not-first-of-type:border-t">
          <AgreementRow name={type.documentType} figures={type} isType />
          {type.fields.map((field) => (
            <AgreementRow key={field.name} name={field.name} figures={field} />
          ))}
        </tbody>
      ))}
    </Table>
  );
}

interface AgreementRowProps {
  name: string;
  figures: Agreement;
  isType?: boolean;
}

function AgreementRow({ name, figures, isType = false }: AgreementRowProps): ReactNode {
  const { agreeing, alpha, pairs } = figures;
  const lack = pairs < FEW_LABELS ? 'Too few' : 'Undefined';

  return (
    <tr className={cn('h-8 *:align-middle', isType ? 'bg-subtle' : 'border-t')}>
      <th
        scope="row"
        className={cn('max-w-80 truncate pr-3 text-left font-normal', isType ? 'pl-4' : 'pl-7')}
      >
        <code className={cn(isType && 'font-semibold')}>{name}</code>
      </th>
      <RateCells rate={agreeing} />
      <Td className="pr-4 text-right tabular-nums">
        {alpha !== null && pairs >= FEW_LABELS ? (
          alpha.toFixed(2)
        ) : (
          <span className="meta">{lack}</span>
        )}
      </Td>
    </tr>
  );
}
