import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import { Value } from '@/components/ui/value';
import type { Json } from '@/lib/core/json';
import { humanize } from '@/lib/core/words';
import type { Change } from './changes-between';

export function ChangeList({ label, changes }: { label: string; changes: Change[] }): ReactNode {
  if (changes.length === 0) return null;
  return (
    <Card className="rounded-md">
      <Table label={label} className="table-fixed">
        <TableHead>
          <Th>{label}</Th>
          <Th>Was</Th>
          <Th>Now</Th>
        </TableHead>
        <tbody>
          {changes.map(({ path, before, after }) => (
            <Tr key={JSON.stringify(path)}>
              <Td className="wrap-anywhere">{namePath(path)}</Td>
              <Td className="text-ink-2">
                <Side value={before} other={after} absent="Not there" />
              </Td>
              <Td className="text-info">
                <Side value={after} other={before} absent="Removed" />
              </Td>
            </Tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}

/** "Passengers › 2 › Name". */
function namePath(path: Change['path']): string {
  return path.map((step) => (typeof step === 'number' ? step + 1 : humanize(step))).join(' › ');
}

interface SideProps {
  value: Json | undefined;
  other: Json | undefined;
  absent: string;
}

function Side({ value, other, absent }: SideProps): ReactNode {
  if (value === undefined) return absent;

  // "2" and 2 look alike.
  const onlyTypeDiffers = typeof value === 'string' && value === JSON.stringify(other);
  return (
    <>
      <Value value={value} />
      {onlyTypeDiffers && <span className="meta"> as text</span>}
    </>
  );
}
