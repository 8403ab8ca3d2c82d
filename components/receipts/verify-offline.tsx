import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClasses } from '@/components/ui/button-classes';
import { CommandBlock } from '@/components/ui/command-block';
import { Heading } from '@/components/ui/heading';
import { apiUrl } from '@/lib/client/api';

const KEYS_FILE = 'receipt-keys.json';

export function VerifyOffline({ id }: { id: string }): ReactNode {
  const file = `${id}.json`;
  return (
    <section aria-label="Check it offline" className="flex flex-col gap-2">
      <div>
        <Heading className="mb-0">Check it offline</Heading>
        <p className="text-ink-2">
          Anyone with the desk’s public keys can check that the record, the statement and the signer
          are unchanged. They should get the keys from the desk, not from whoever sends the receipt.
        </p>
      </div>
      <div className="flex flex-wrap gap-2">
        <a
          href={apiUrl('GET /receipts/{id}/file', { params: { id } })}
          download={file}
          className={buttonClasses('default')}
        >
          <Download /> Download the receipt
        </a>
        <a
          href={apiUrl('GET /receipt-keys')}
          download={KEYS_FILE}
          className={buttonClasses('default')}
        >
          <Download /> Download the public keys
        </a>
      </div>
      <CommandBlock
        label="verify command"
        command={`holdpoint verify ${file} --key ${KEYS_FILE}`}
      />
    </section>
  );
}
