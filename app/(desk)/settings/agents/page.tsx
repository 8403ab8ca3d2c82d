import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { AgentsSettings } from '@/components/agents/agents-settings';

export const metadata: Metadata = { title: 'Agents' };

export default function AgentsPage(): ReactNode {
  return <AgentsSettings />;
}
