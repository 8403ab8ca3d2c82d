import { announce } from '@/components/ui/toast';
import type { Escalation } from '@/lib/escalations/schema';

export interface MoveDialogProps {
  escalation: Escalation;
  onClose: () => void;
}

/** For `mutate`: the dialog stays until the screen behind it shows the move. */
export function closeWith(onClose: () => void, message: string): { onSuccess(): void } {
  return {
    onSuccess() {
      announce(message);
      onClose();
    },
  };
}
