import { Ban, Check, History } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import type { StateProps } from '@/components/ui/state';
import type { Receipt } from '@/lib/records/schema';

const looks: Record<Receipt['status'], StateProps> = {
  valid: { children: 'Valid', tone: 'ok', icon: Check },
  superseded: { children: 'Superseded', tone: 'neutral', icon: History },
  revoked: { children: 'Revoked', tone: 'danger', icon: Ban },
};

export function ReceiptStatus({ status }: Pick<Receipt, 'status'>): ReactNode {
  return <Badge {...looks[status]} />;
}
