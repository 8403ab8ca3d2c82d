import type { ReactNode } from 'react';
import { Card } from '@/components/ui/card';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import { formatMoney, shortestDecimal } from '@/lib/core/money';
import { count, humanize } from '@/lib/core/words';
import type { Durations, Scorecard } from '@/lib/scorecard/schema';
import { Figure, Figures } from './figures';
import { printSeconds, printShare } from './wording';

export function EscalationFigures({ escalations }: Scorecard): ReactNode {
  const { count: all, unfinished, unnecessary, toClaim, toResolve } = escalations;
  return (
    <Figures title="Escalations" aside="Those that arrived in this period. Times run on the clock.">
      <Figure title="Arrived" value={all.toLocaleString('en')}>
        {unfinished.toLocaleString('en')} not finished yet
      </Figure>
      <Duration title="Median time to claim" verb="claimed" {...toClaim} />
      <Duration title="Median time to resolve" verb="resolved or handed back" {...toResolve} />
      <Figure title="Marked unnecessary" value={printShare(unnecessary, all)}>
        By a supervisor, once it is finished
      </Figure>
    </Figures>
  );
}

function Duration({
  title,
  verb,
  count,
  medianSeconds,
  p90Seconds,
}: Durations & { title: string; verb: string }): ReactNode {
  return (
    <Figure title={title} value={medianSeconds === null ? null : printSeconds(medianSeconds)}>
      {p90Seconds === null
        ? `None was ${verb}`
        : `${count.toLocaleString('en')} ${verb}; 90% within ${printSeconds(p90Seconds)}`}
    </Figure>
  );
}

export function TriggerTable({ escalations }: Scorecard): ReactNode {
  return (
    <Card className="-mt-2">
      <Table label="Escalations by trigger">
        <TableHead>
          <Th>Trigger</Th>
          <Th className="w-1/2">Escalations</Th>
          <Th className="text-right">Marked unnecessary</Th>
        </TableHead>
        <tbody className="tabular-nums">
          {escalations.byTrigger.map(({ trigger, count, unnecessary }) => (
            <Tr key={trigger}>
              <Td className="font-medium">{humanize(trigger)}</Td>
              <Td>
                <span className="flex items-center gap-3">
                  <span className="w-10 flex-none text-right">{count.toLocaleString('en')}</span>
                  <span
                    aria-hidden
                    className="h-1.5 rounded-full bg-ink-3"
                    style={{ width: `${(80 * count) / Math.max(escalations.count, 1)}%` }}
                  />
                </span>
              </Td>
              <Td className="text-right">{unnecessary.toLocaleString('en')}</Td>
            </Tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}

export function GateFigures({ holds, effects }: Scorecard): ReactNode {
  return (
    <Figures title="Holds and effects">
      <Figure title="Holds marked false" value={printShare(holds.markedFalse, holds.count)}>
        {holds.count === 0 ? 'No hold opened' : 'By their owners, of those that opened'}
      </Figure>
      <Figure
        title="Effects without authorisation"
        value={effects.unauthorized.toLocaleString('en')}
        isAlarming={effects.unauthorized > 0}
      >
        Beside {effects.confirmed.toLocaleString('en')} confirmed. Only what executors report is
        known.
      </Figure>
    </Figures>
  );
}

export function CostFigures({ reviews, costs }: Scorecard): ReactNode {
  const print = (amount: string, currency: string): string =>
    formatMoney({ amount: shortestDecimal(amount, 2), currency });
  return (
    <Figures title="What it costs">
      <Figure
        title="Reviewer minutes, estimated"
        value={
          reviews.minutes?.toLocaleString('en', {
            maximumFractionDigits: reviews.minutes < 10 ? 1 : 0,
          }) ?? null
        }
      >
        {count(reviews.count, 'review')}. {reviews.timed.toLocaleString('en')} could be timed from
        the one before, and the others count as the median.
      </Figure>
      {costs.map(({ currency, total, cases, accepted, perAcceptedCase }) => (
        <Figure
          key={currency}
          title={`Cost per accepted case, in ${currency}`}
          value={perAcceptedCase && print(perAcceptedCase, currency)}
        >
          Agents report {print(total, currency)} on {count(cases, 'case')}, with{' '}
          {accepted.toLocaleString('en')} accepted (nothing open, rejected or unconfirmed).
        </Figure>
      ))}
      {costs.length === 0 && (
        <Figure title="Cost per accepted case" value={null}>
          No agent has reported a cost. They can with <code>POST /cases/{'{key}'}/costs</code>.
        </Figure>
      )}
    </Figures>
  );
}
