import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/note';
import { ChangeList } from './change-list';
import type { Approval } from './use-approval';

/** Values can change in the instant before a chord, so approving waits until they are read. */
export function UnseenEdit({ approval }: { approval: Approval }): ReactNode {
  if (approval.unseen.length === 0) return null;

  const confirm = (
    <button type="button" className="link flex-none font-medium" onClick={approval.markSeen}>
      I have read it
    </button>
  );
  return (
    <>
      <Note role="alert" tone="warn" icon={TriangleAlert} action={confirm}>
        A colleague edited this proposal while you had it open.
      </Note>
      <ChangeList label="Just edited" changes={approval.unseen} />
    </>
  );
}
