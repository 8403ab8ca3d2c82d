'use client';

import { CirclePause } from 'lucide-react';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/note';
import { Time } from '@/components/ui/time';
import { useApiQuery } from '@/lib/client/use-api';

export function PauseBanner(): ReactNode {
  const pause = useApiQuery('GET /overview').data?.pause;
  if (!pause) return null;
  return (
    <Note
      role="status"
      tone="danger"
      icon={CirclePause}
      className="flex-none rounded-none border-b px-4 print:hidden"
    >
      <span className="line-clamp-2">
        <b>
          Every action was paused <Time value={pause.at} />:
        </b>{' '}
        {pause.reason}
      </span>
    </Note>
  );
}
