import type { ReactNode } from 'react';
import type { Axis } from '@/components/charts/axis';
import { Plot } from '@/components/charts/plot';
import { PlotCard } from '@/components/charts/plot-card';
import { Caption, Dot, Line } from '@/components/charts/shapes';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import { Time } from '@/components/ui/time';
import { count } from '@/lib/core/words';
import type { Alarm } from '@/lib/drift/schema';
import { ALARM_AT } from '@/lib/stats/cusum';
import { printScore } from './wording';

/** One wrong sample adds ln 3, so no score reaches the top. */
const scoreAxis: Axis = {
  min: 0,
  max: ALARM_AT + 1.2,
  ticks: Array.from({ length: ALARM_AT + 1 }, (_, at) => ({ at, label: String(at) })),
};

export function ScorePlot({ alarm }: { alarm: Alarm }): ReactNode {
  return (
    <PlotCard title="Drift score" about="Rises with each wrong sample">
      {(isTable) => (isTable ? <ScoreTable alarm={alarm} /> : <Curve alarm={alarm} />)}
    </PlotCard>
  );
}

function Curve({ alarm: { points, observations, run, score } }: { alarm: Alarm }): ReactNode {
  const steps = points.map(({ position: x, score: y, wrong }) => ({ x, y, wrong }));
  const isWhole = steps.length === observations;
  const x = positionAxis(isWhole ? 0 : observations - steps.length + 1, observations);
  const label =
    `The score rose from 0 to ${printScore(score)} over the last ${run.observations} of ` +
    `${count(observations, 'accepted sample')}. The alarm is at ${ALARM_AT}.`;

  return (
    <Plot
      label={label}
      x={x}
      y={scoreAxis}
      xTitle="Accepted samples, in the order of review. Dots are the wrong ones."
      className="mr-4 mb-2.5 min-h-48 flex-1"
    >
      <Line isReference points={[x.min, x.max].map((at) => ({ x: at, y: ALARM_AT }))} />
      <Caption x={x.min} y={ALARM_AT} dy={-6} anchor="start">
        Alarm
      </Caption>
      <Line points={isWhole ? [{ x: 0, y: 0 }, ...steps] : steps} />
      {steps.map((step) => step.wrong && <Dot key={step.x} {...step} className="text-danger" />)}
    </Plot>
  );
}

function positionAxis(min: number, max: number): Axis {
  const step = [1, 2, 5, 10, 20, 50].find((each) => (max - min) / each <= 6) ?? 50;
  const ticks = [];
  for (let at = Math.ceil(min / step) * step; at <= max; at += step) {
    ticks.push({ at, label: at.toLocaleString('en') });
  }
  return { min, max, ticks };
}

function ScoreTable({ alarm: { points } }: { alarm: Alarm }): ReactNode {
  return (
    <div className="relative min-h-48 flex-1 border-t *:absolute *:inset-0">
      <Table label="Drift score after each sample" className="tabular-nums">
        <TableHead>
          <Th>Sample</Th>
          <Th>Observed</Th>
          <Th>Label</Th>
          <Th className="text-right">Score</Th>
        </TableHead>
        <tbody>
          {points.toReversed().map(({ position, at, wrong, score }) => (
            <Tr key={position}>
              <Td>{position.toLocaleString('en')}</Td>
              <Td>
                <Time value={at} format="dateTime" />
              </Td>
              <Td className={wrong ? 'font-medium text-danger' : undefined}>
                {wrong ? 'Wrong' : 'Right'}
              </Td>
              <Td className="text-right">{score.toFixed(2)}</Td>
            </Tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}
