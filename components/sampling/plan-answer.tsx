import type { ReactNode } from 'react';
import { printRate } from '@/components/accuracy/print-rate';
import { count, humanize, percentage } from '@/lib/core/words';
import { WINDOW_DAYS } from '@/lib/documents/periods';
import type { Measure, SamplingPlan } from '@/lib/sampling/schema';

const paceWords: Record<SamplingPlan['pace'], string> = {
  given: 'as you gave it',
  measured: 'the median of recent samples',
  assumed: 'assumed, as too few have been timed',
};

const round = (value: number, digits = 0): string =>
  value.toLocaleString('en', { maximumFractionDigits: digits });

export function PlanAnswer({ plan, measure }: { plan: SamplingPlan; measure: Measure }): ReactNode {
  const { documents, labelled, more, hours, seconds, pace, current } = plan;
  const lacking = more > 0 ? `${round(more)} more` : 'no more';
  const { figure, detail } = describeWait(plan, measure);
  return (
    <>
      <dl className="grid gap-4 md:grid-cols-3">
        <Answer title="Labels" figure={`At least ${count(documents, 'document')}`}>
          With {round(labelled)} counted so far, it takes {lacking}.
        </Answer>
        <Answer title="Reviewer time" figure={printHours(hours)}>
          At {round(seconds)} seconds a document ({paceWords[pace]}), with second reviews.
        </Answer>
        <Answer title="At today’s rates" figure={figure}>
          {detail}
        </Answer>
      </dl>
      <p className="meta mt-3">
        {current.estimate === null
          ? 'There are no labels yet, so this plans for 50%, which needs the most.'
          : `${humanize(measure)} so far: ${printRate(current)}. The plan takes it to stay there.`}{' '}
        Samples that were drawn at unequal chances need more than this.
      </p>
    </>
  );
}

interface AnswerProps {
  title: string;
  figure: string;
  children: ReactNode;
}

function Answer({ title, figure, children }: AnswerProps): ReactNode {
  return (
    <div>
      <dt className="meta">{title}</dt>
      <dd className="text-base font-semibold tabular-nums">{figure}</dd>
      <dd className="text-ink-2">{children}</dd>
    </div>
  );
}

function printHours(hours: number): string {
  if (hours === 0) return 'None';
  return hours < 1 ? count(Math.ceil(hours * 60), 'minute') : `${round(hours, 1)} hours`;
}

function describeWait(plan: SamplingPlan, measure: Measure): { figure: string; detail: string } {
  const { days, rate, documentsADay, more } = plan;
  const noun = measure === 'escape' ? 'accepted documents' : 'documents';
  const daily = round(documentsADay, documentsADay < 10 ? 1 : 0);
  const flow = `${humanize(noun)} arrive at about ${daily} a day.`;
  const remedy =
    rate === null
      ? `Even all of them make too few in ${WINDOW_DAYS} days.`
      : `A rate of ${percentage(rate)} keeps enough in ${WINDOW_DAYS} days.`;
  const detail = documentsADay === 0 ? `No ${noun} have arrived.` : `${flow} ${remedy}`;

  if (days === null) return { figure: 'Out of reach', detail };
  if (days > 0) return { figure: `About ${count(Math.ceil(days), 'day')}`, detail };
  return { figure: more > 0 ? 'Enough are drawn' : 'Reached', detail };
}
