'use client';

import { Scale, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { printRate } from '@/components/accuracy/print-rate';
import { queueHref } from '@/components/reviews/queue/use-queue';
import { ButtonLink } from '@/components/ui/button-link';
import { Card, CardFooter } from '@/components/ui/card';
import { Note } from '@/components/ui/note';
import { QueryState } from '@/components/ui/query-state';
import type { AgreementQuery, AgreementReport } from '@/lib/agreement/schema';
import { worstFirst } from '@/lib/agreement/worst-first';
import { useCan } from '@/lib/client/me';
import { useApiQuery } from '@/lib/client/use-api';
import { count } from '@/lib/core/words';
import { AgreementTable } from './agreement-table';

/** Without props it covers every type, each with its newest extractor. */
export function AgreementCard(query: Partial<AgreementQuery>): ReactNode {
  const report = useApiQuery('GET /agreement', { query });
  return (
    <Card aria-label="Agreement between reviewers" className="flex-none">
      <h2 className="px-4 pt-3">Agreement between reviewers</h2>
      <QueryState query={report} noteClassName="m-4">
        {(data) => <Figures report={data} />}
      </QueryState>
    </Card>
  );
}

function Figures({ report }: { report: AgreementReport }): ReactNode {
  const { reviewers, overall } = report;
  const { agreeing, documents, pending, disputed, settled } = overall;
  const canSettle = useCan('reviews.settle');

  return (
    <>
      <div className="flex flex-col gap-2 px-4 pt-1 pb-3">
        <p className="text-ink-2">
          {documents === 0
            ? 'No sample has been reviewed twice yet. A share of samples goes blind to a second person, which shows how far the labels can be trusted.'
            : `Fields on which two people agreed, in ${count(documents, 'sample')} that both reviewed blind: ${printRate(agreeing)}. ${describeWorst(report)}`}
        </p>
        {reviewers < 2 && (
          <Note tone="warn" icon={UserPlus}>
            <b>Second reviews take two people,</b> and this desk has{' '}
            {reviewers === 1 ? 'one' : 'none'} who may review. Ask an admin to give a colleague the
            role reviewer.
          </Note>
        )}
      </div>
      {documents > 0 && (
        <>
          <AgreementTable report={report} />
          <p className="meta border-t px-4 py-2.5">
            Alpha is Krippendorff’s: 1 when both always give the same score, and 0 when they do no
            better than chance. Where the machine is rarely wrong, chance alone agrees nearly
            always, so a few differences make alpha low, and with no errors at all it is undefined.
            Read it beside the share.
          </p>
        </>
      )}
      <CardFooter className="justify-between">
        <p className="text-ink-2">
          {count(pending, 'second review')} waiting · {count(disputed, 'disagreement')} open ·{' '}
          {settled.toLocaleString('en')} settled
        </p>
        {canSettle && disputed > 0 && (
          <ButtonLink href={queueHref('dispute')}>
            <Scale /> Settle disagreements
          </ButtonLink>
        )}
      </CardFooter>
    </>
  );
}

function describeWorst({ types }: AgreementReport): string {
  const [worst] = types
    .flatMap(({ documentType, fields }) => fields.map((field) => ({ ...field, documentType })))
    .sort(worstFirst);
  if (!worst || worst.agreeing.estimate === 1) return '';
  return `They agree least on ${worst.name} in ${worst.documentType}: ${printRate(worst.agreeing)}.`;
}
