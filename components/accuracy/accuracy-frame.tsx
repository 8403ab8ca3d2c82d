import type { ReactNode } from 'react';
import { Bar, BarTitle, Body, Page } from '@/components/ui/page';
import { Tabs } from '@/components/ui/tabs';
import { humanize } from '@/lib/core/words';

const pages = [
  { name: 'production', href: '/accuracy?basis=production' },
  { name: 'validation', href: '/accuracy?basis=validation' },
  { name: 'thresholds', href: '/accuracy/thresholds' },
  { name: 'alarms', href: '/accuracy/alarms' },
  { name: 'sampling', href: '/accuracy/sampling' },
  { name: 'extractors', href: '/accuracy/extractors' },
] as const;

interface AccuracyFrameProps {
  current: (typeof pages)[number]['name'];
  /** Controls and small print at the far end of the bar. */
  aside?: ReactNode;
  children: ReactNode;
}

export function AccuracyFrame({ current, aside, children }: AccuracyFrameProps): ReactNode {
  const tabs = pages.map(({ name, href }) => ({
    label: humanize(name),
    href,
    current: name === current,
  }));

  return (
    <Page>
      <Bar>
        <BarTitle className="mr-4 max-md:pt-2">Accuracy</BarTitle>
        <Tabs
          label="Accuracy"
          tabs={tabs}
          className="max-md:gap-0 max-md:*:px-1.5 max-sm:grid max-sm:w-full max-sm:grid-cols-3 max-sm:text-center"
        />
        {aside && (
          <div className="flex min-w-0 flex-wrap items-center gap-2 whitespace-normal md:ml-auto">
            {aside}
          </div>
        )}
      </Bar>
      <Body className="gap-4 pt-4">{children}</Body>
    </Page>
  );
}
