'use client';

import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { ADMINS_ONLY } from '@/components/settings/wording';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { Heading } from '@/components/ui/heading';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import { useCan } from '@/lib/client/me';
import { humanize } from '@/lib/core/words';
import { type PolicyKind, type PolicyProps } from './policy';

interface Props<Item> extends Pick<PolicyProps, 'onEdit'> {
  kind: PolicyKind;
  items: Item[];
  /** Those after the name. */
  columns: string[];
  /** Shown under the name. */
  describe?: (item: Item) => ReactNode;
  /** A Td for each column. */
  children: (item: Item) => ReactNode;
}

export function PolicyTable<Item extends { key: string }>(props: Props<Item>): ReactNode {
  const { kind, items, columns, describe, onEdit, children } = props;
  const canManage = useCan('policy.manage');
  const title = `${humanize(kind)}s`;

  return (
    <section aria-label={title}>
      <Heading
        aside={
          <Button
            icon={Plus}
            className="text-sm"
            disabledReason={!canManage && ADMINS_ONLY}
            onClick={() => onEdit({ kind })}
          >
            New {kind}
          </Button>
        }
      >
        {title}
      </Heading>
      <Card>
        <Table label={title} className="min-w-180 [&_td]:py-2">
          <TableHead>
            <Th className="w-3/10">{humanize(kind)}</Th>
            {columns.map((column) => (
              <Th key={column}>{column}</Th>
            ))}
            {canManage && (
              <Th className="w-0">
                <span className="sr-only">Edit</span>
              </Th>
            )}
          </TableHead>
          <tbody>
            {items.map((item) => (
              <Tr key={item.key}>
                <Td className="wrap-anywhere">
                  <code className="text-sm font-medium">{item.key}</code>
                  <div className="meta">{describe?.(item)}</div>
                </Td>
                {children(item)}
                {canManage && (
                  <Td>
                    <Button
                      variant="quiet"
                      className="-my-1"
                      aria-label={`Edit ${item.key}`}
                      onClick={() => onEdit({ kind, key: item.key })}
                    >
                      Edit
                    </Button>
                  </Td>
                )}
              </Tr>
            ))}
          </tbody>
        </Table>
      </Card>
    </section>
  );
}
