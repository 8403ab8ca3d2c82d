import { decisionHref, operationHref } from '@/components/operations/links';
import { receiptHref, recordHref } from '@/components/records/links';
import type { ListItem } from '@/lib/client/routes';
import type { Permission } from '@/lib/core/permissions';

interface Subject {
  label: string;
  href: string;
  permission: Permission;
}

/** The page of what an event of the gate is about. */
export function subjectOf({ type, subjectId, data }: ListItem<'GET /activity'>): Subject | null {
  const ofGate = { permission: 'holds.read' } as const;
  const ofSource = { permission: 'sources.read' } as const;

  if (type.startsWith('hold.'))
    return { ...ofGate, label: 'The hold', href: `/holds/${subjectId}` };
  if (type === 'gate.decided') {
    return { ...ofGate, label: 'The decision', href: decisionHref(subjectId) };
  }
  if (type.startsWith('operation.') && typeof data?.operationId === 'string') {
    return { ...ofGate, label: 'The operation', href: operationHref(data.operationId) };
  }
  if (type.startsWith('receipt.')) {
    return { ...ofSource, label: 'The receipt', href: receiptHref(subjectId) };
  }
  if (/^record\.(written|verified|voided)$/.test(type)) {
    return { ...ofSource, label: 'The record', href: recordHref(subjectId) };
  }
  return null;
}
