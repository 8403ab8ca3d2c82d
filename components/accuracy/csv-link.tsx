import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClasses } from '@/components/ui/button-classes';
import { readersZone } from '@/components/ui/format-time';
import { apiUrl } from '@/lib/client/api';
import type { Focus } from './focus';

/** Show it only once there are figures: the server does not know the reader's zone. */
export function CsvLink({ scope }: { scope: Omit<Focus, 'segment'> }): ReactNode {
  const href = apiUrl('GET /accuracy/export', { query: { ...scope, timeZone: readersZone() } });
  return (
    <a href={href} download className={buttonClasses('default')}>
      <Download /> CSV
    </a>
  );
}
