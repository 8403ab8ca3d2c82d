import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { KeysSettings } from '@/components/settings/keys-settings';

export const metadata: Metadata = { title: 'Keys' };

export default function KeysPage(): ReactNode {
  return <KeysSettings />;
}
