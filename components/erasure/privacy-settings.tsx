'use client';

import type { ReactNode } from 'react';
import { SettingsFrame } from '@/components/settings/settings-frame';
import { useCan } from '@/lib/client/me';
import { EraseForm } from './erase-form';
import { PastErasures } from './past-erasures';
import { RetentionCard } from './retention-card';

export function PrivacySettings(): ReactNode {
  const mayErase = useCan('data.erase');
  return (
    <SettingsFrame description="Erasing removes what was written and sent, for good. Who did what and when stays, and the log still verifies.">
      {mayErase && <EraseForm />}
      <RetentionCard mayEdit={mayErase} />
      <PastErasures />
    </SettingsFrame>
  );
}
