import { Shapes } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Field } from '@/components/ui/field';
import { SuggestingInput } from '@/components/ui/input';
import { callerKey } from '@/lib/core/fields';
import { useTypeNames } from '../use-type-names';
import type { Verdicts } from '../use-verdicts';

export function ChangeType({ verdicts }: { verdicts: Verdicts }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" icon={Shapes} shortcut="Y" onClick={() => setOpen(true)}>
        Change type
      </Button>
      {isOpen && <TypeDialog verdicts={verdicts} onClose={() => setOpen(false)} />}
    </>
  );
}

function TypeDialog({ verdicts, onClose }: { verdicts: Verdicts; onClose: () => void }): ReactNode {
  const [typed, setTyped] = useState('');
  const known = useTypeNames();
  // "Invoice" for "invoice" would reach downstream as a type of its own.
  const name =
    known.find((each) => each.toLowerCase() === typed.trim().toLowerCase()) ?? typed.trim();

  function change(): void {
    verdicts.changeType(name);
    onClose();
  }

  return (
    <Dialog
      title="What kind of document is this?"
      description={`It is now “${verdicts.finalType}”. The change goes downstream with your verdicts.`}
      submit={{
        label: 'Change',
        onSubmit: change,
        disabledReason: !callerKey.safeParse(name).success && 'Name the type.',
      }}
      onClose={onClose}
    >
      <Field
        label="Type"
        hint={name && !known.includes(name) && 'No document has this type so far.'}
      >
        <SuggestingInput
          value={typed}
          suggestions={known}
          autoCapitalize="none"
          onChange={(event) => setTyped(event.target.value)}
        />
      </Field>
    </Dialog>
  );
}
