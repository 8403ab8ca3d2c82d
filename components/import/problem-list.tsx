import { Ban, Download, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Heading } from '@/components/ui/heading';
import { State } from '@/components/ui/state';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import { detailOf } from '@/lib/importers/outcome';
import type { Summary } from './summary';

interface ProblemListProps {
  summary: Summary;
  /** Once the run has ended. */
  report?: Blob;
}

export function ProblemList({
  summary: { problems, totals },
  report,
}: ProblemListProps): ReactNode {
  if (problems.length === 0) return null;

  const total = totals.refused + totals.warnings;
  const refusalsFirst = problems.toSorted((one, other) => one.kind.localeCompare(other.kind));
  const aside = (
    <>
      {total > problems.length && `${problems.length} of ${total.toLocaleString('en-US')} shown`}
      {report && (
        <Button icon={Download} onClick={() => download(report)}>
          Download as CSV
        </Button>
      )}
    </>
  );

  return (
    <div>
      <Heading aside={aside}>Refusals and warnings</Heading>
      <Card className="*:max-h-80">
        <Table label="Refusals and warnings" className="max-md:[&_thead]:hidden">
          <TableHead>
            <Th className="w-28">Outcome</Th>
            <Th className="w-1/4">File</Th>
            <Th className="w-24">Line</Th>
            <Th>Reason</Th>
          </TableHead>
          <tbody>
            {refusalsFirst.map((problem, index) => (
              <Tr key={index} className="max-md:flex max-md:flex-wrap">
                <Td>
                  {problem.kind === 'refused' ? (
                    <State tone="danger" icon={Ban}>
                      Refused
                    </State>
                  ) : (
                    <State tone="warn" icon={TriangleAlert}>
                      Warning
                    </State>
                  )}
                </Td>
                <Td className="wrap-anywhere">
                  <code>{problem.file}</code>
                  {problem.sheet && <span className="meta"> {problem.sheet}</span>}
                </Td>
                <Td className="max-md:before:content-['Line_'] max-md:empty:hidden">
                  {problem.line}
                </Td>
                <Td className="wrap-anywhere max-md:w-full">{detailOf(problem)}</Td>
              </Tr>
            ))}
          </tbody>
        </Table>
      </Card>
    </div>
  );
}

function download(report: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(report);
  link.download = 'import-report.csv';
  link.click();
  URL.revokeObjectURL(link.href);
}
