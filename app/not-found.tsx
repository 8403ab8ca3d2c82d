import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { LoneCard } from '@/components/shell/lone-card';
import { ButtonLink } from '@/components/ui/button-link';

export const metadata: Metadata = { title: 'Page not found' };

export default function NotFound(): ReactNode {
  return (
    <LoneCard title="Page not found" description="Check the address, or start from the Overview.">
      <ButtonLink href="/" variant="primary">
        Go to the Overview
      </ButtonLink>
    </LoneCard>
  );
}
