import { Signature } from 'lucide-react';
import type { ReactNode } from 'react';
import { RevokeButton } from '@/components/receipts/revoke-button';
import { ButtonLink } from '@/components/ui/button-link';
import { CardFooter } from '@/components/ui/card';
import { State } from '@/components/ui/state';
import { Time } from '@/components/ui/time';
import type { RecordBasis } from '@/lib/sources/record-schema';
import { receiptHref } from './links';

interface Props {
  receipt: NonNullable<RecordBasis['lastSigned']>['receipt'];
  canRevoke: boolean;
}

export function ReceiptNote({ receipt, canRevoke }: Props): ReactNode {
  return (
    <CardFooter className="items-start">
      <div className="min-w-0 flex-1 basis-56">
        <State tone="ok" icon={Signature}>
          Signed by {receipt.signer}
        </State>{' '}
        <Time value={receipt.signedAt} className="meta" />
        <p className="wrap-anywhere whitespace-pre-wrap">{receipt.statement ?? 'Erased'}</p>
      </div>
      <ButtonLink href={receiptHref(receipt.id)} prefetch={false}>
        Open the receipt
      </ButtonLink>
      {canRevoke && <RevokeButton id={receipt.id} />}
    </CardFooter>
  );
}
