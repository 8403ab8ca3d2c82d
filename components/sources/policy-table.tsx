'use client';

import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { SourceLink } from '@/components/records/source-link';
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
  /** Buttons before Edit. */
  commands?: (item: Item) => ReactNode;
  /** A Td for each column. */
  children: (item: Item) => ReactNode;
}

export function PolicyTable<Item extends { key: string }>(props: Props<Item>): ReactNode {
  const { kind, items, columns, describe, commands, onEdit, children } = props;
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
            <Th className="w-1/4">{humanize(kind)}</Th>
            {columns.map((column) => (
              <Th key={column}>{column}</Th>
            ))}
            {(canManage || commands) && (
              <Th className="w-0">
                <span className="sr-only">Commands</span>
              </Th>
            )}
          </TableHead>
          <tbody>
            {items.map((item) => (
              <Tr key={item.key}>
                <Td className="wrap-anywhere">
                  <span className="font-medium [&_code]:text-sm">
                    {kind === 'source' ? <SourceLink source={item.key} /> : <code>{item.key}</code>}
                  </span>
                  <div className="meta">{describe?.(item)}</div>
                </Td>
                {children(item)}
                {(canManage || commands) && (
                  <Td>
                    <div className="-my-1 flex justify-end">
                      {commands?.(item)}
                      {canManage && (
                        <Button
                          variant="quiet"
                          aria-label={`Edit ${item.key}`}
                          onClick={() => onEdit({ kind, key: item.key })}
                        >
                          Edit
                        </Button>
                      )}
                    </div>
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
