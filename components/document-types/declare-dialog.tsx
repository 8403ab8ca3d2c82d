'use client';

import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { Input } from '@/components/ui/input';
import { useApiMutation } from '@/lib/client/use-api';
import { callerKey } from '@/lib/core/fields';
import { typeHref } from './type-href';

/** No type at this version has rules yet, so declaring one twice can wipe none. */
const FIRST_VERSION = 1;

export function DeclareDialog({ onClose }: { onClose: () => void }): ReactNode {
  const router = useRouter();
  const [name, setName] = useState('');
  const declare = useApiMutation('PUT /document-types/{name}', {
    onSuccess: (type) => router.push(typeHref(type.name)),
  });
  const isTaken = declare.error?.code === 'stale_version';

  return (
    <Dialog
      title="Declare a type"
      description="Its rules then hold from its very first document."
      onClose={onClose}
      error={isTaken ? 'There is already such a type. Open it from the list.' : declare.error}
      submit={{
        label: 'Declare',
        pending: declare.isPending || declare.isSuccess,
        disabledReason: callerKey.safeParse(name).error?.issues[0]?.message,
        onSubmit: () => declare.mutate({ params: { name }, body: { version: FIRST_VERSION } }),
      }}
    >
      <Field label="Name" hint="Exactly as its documents will give it in documentType.">
        <Input value={name} autoComplete="off" onChange={({ target }) => setName(target.value)} />
      </Field>
    </Dialog>
  );
}
