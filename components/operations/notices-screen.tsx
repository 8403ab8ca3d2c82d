'use client';

import { BellOff, Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { CaseLink } from '@/components/case/case-link';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { ErrorNote } from '@/components/ui/error-note';
import { LoadMore } from '@/components/ui/load-more';
import { QueryState } from '@/components/ui/query-state';
import { State } from '@/components/ui/state';
import { Time } from '@/components/ui/time';
import { announce } from '@/components/ui/toast';
import { useApiList, useApiMutation } from '@/lib/client/use-api';
import { listSome } from '@/lib/core/words';
import type { Notice } from '@/lib/notices/schema';
import { OperationLink } from './links';
import { noticeTitles } from './notice-titles';
import { OperationsFrame } from './operations-frame';

export function NoticesScreen(): ReactNode {
  const query = useApiList('GET /notices');
  return (
    <OperationsFrame>
      <QueryState query={query}>
        {(notices) =>
          notices.length === 0 ? (
            <EmptyState icon={BellOff} title="No notices">
              Owners hear here when a policy is loosened while it blocks something, or when a fact
              changes between an allow and its readback.
            </EmptyState>
          ) : (
            <Card className="max-w-4xl">
              <ul aria-label="Notices" className="divide-y">
                {notices.map((notice) => (
                  <NoticeRow key={notice.id} notice={notice} />
                ))}
              </ul>
              <LoadMore paging={query} />
            </Card>
          )
        }
      </QueryState>
    </OperationsFrame>
  );
}

function NoticeRow({ notice }: { notice: Notice }): ReactNode {
  const { id, kind, detail, domain, operationId, acknowledgedBy, mine } = notice;
  const acknowledge = useApiMutation('POST /notices/{id}/acknowledge', {
    onSuccess: () => announce('Acknowledged.'),
  });

  return (
    <li className="flex flex-wrap items-start gap-x-4 gap-y-2 px-4 py-3">
      <div className="min-w-0 flex-1 basis-80 wrap-anywhere">
        <h2>{noticeTitles[kind]}</h2>
        <p>{detail}</p>
        <p className="meta flex flex-wrap gap-x-3">
          <Time value={notice.createdAt} />
          <span>For {domain ?? 'the admins'}</span>
          {notice.case && <CaseLink caseKey={notice.case} />}
          {operationId && <OperationLink operationId={operationId} />}
        </p>
        <ErrorNote error={acknowledge.error} />
      </div>
      {acknowledgedBy ? (
        <State tone="ok" icon={Check}>
          Seen by {acknowledgedBy}
        </State>
      ) : (
        <Button
          pending={acknowledge.isPending}
          disabledReason={!mine && `It is for ${listSome(notice.recipients)}.`}
          onClick={() => acknowledge.mutate({ params: { id } })}
        >
          Acknowledge
        </Button>
      )}
    </li>
  );
}
