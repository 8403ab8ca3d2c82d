import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { Question } from '@/components/ui/question';
import { Brand } from './brand';

interface LoneCardProps {
  title: string;
  description?: ReactNode;
  /** Small print under the card. */
  below?: ReactNode;
  children?: ReactNode;
}

/** A page outside the desk, with no navigation: signing in, links and failures. */
export function LoneCard({ title, description, below, children }: LoneCardProps): ReactNode {
  return (
    <main className="flex min-h-dvh flex-col items-center gap-5 bg-canvas px-4 pt-[12dvh] pb-8">
      <Brand />
      <Card decision className="flex w-full max-w-100 flex-col gap-4 p-6">
        <Question title={title} className="mb-0">
          {description}
        </Question>
        {children}
      </Card>
      {below && <p className="meta max-w-88 text-center text-balance">{below}</p>}
    </main>
  );
}
