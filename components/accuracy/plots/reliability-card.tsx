import Link from 'next/link';
import type { ReactNode } from 'react';
import { type Axis, shareAxis } from '@/components/charts/axis';
import { Plot } from '@/components/charts/plot';
import { PlotCard } from '@/components/charts/plot-card';
import { PlotLinks } from '@/components/charts/plot-links';
import { Caption, Line } from '@/components/charts/shapes';
import { QueryState } from '@/components/ui/query-state';
import { Skeleton } from '@/components/ui/skeleton';
import { Table, TableHead, Td, Th, Tr } from '@/components/ui/table';
import type { Reliability } from '@/lib/accuracy/detail-schema';
import { useApiQuery } from '@/lib/client/use-api';
import { count, humanize } from '@/lib/core/words';
import { errorsHref, nameBin } from '../errors/error-filters';
import { type Focus, nameChoice } from '../focus';
import { FEW_LABELS, hasEstimate, printRate } from '../print-rate';
import { RateCells, RateHeads } from '../rate-cells';
import { RateMark } from './rate-mark';

const confidenceAxis: Axis = {
  min: 0,
  max: 1,
  ticks: [0, 0.2, 0.4, 0.6, 0.8, 1].map((at) => ({ at, label: String(at) })),
};
const accuracyAxis = shareAxis([0, 1], 2);
const diagonal = [0, 1].map((at) => ({ x: at, y: at }));
const compact = new Intl.NumberFormat('en', { notation: 'compact' });

interface DiagramProps {
  focus: Focus;
  reliability: Reliability;
}

export function ReliabilityCard({ focus }: { focus: Focus }): ReactNode {
  const query = useApiQuery('GET /accuracy/reliability', { query: focus });

  return (
    <PlotCard title="Reliability" about={nameChoice(focus)}>
      {(isTable) => (
        <QueryState
          query={query}
          skeleton={<Skeleton className="mx-4 mb-4 h-52" />}
          noteClassName="mx-4 mb-4"
        >
          {(reliability) => {
            if (reliability.bins.length === 0) {
              return (
                <p className="px-4 pb-3 text-ink-2">
                  No label here has a confidence. Those that do show whether the extractor is as
                  right as it says.
                </p>
              );
            }
            const View = isTable ? BinTable : Diagram;
            return (
              <>
                <View focus={focus} reliability={reliability} />
                <Verdict focus={focus} reliability={reliability} isPlot={!isTable} />
              </>
            );
          }}
        </QueryState>
      )}
    </PlotCard>
  );
}

function Diagram({ focus, reliability: { bins, calibration } }: DiagramProps): ReactNode {
  const links = bins.map(({ bin, accuracy }) => ({
    from: bin / 10,
    to: (bin + 1) / 10,
    href: errorsHref({ ...focus, bin }),
    label: `Confidence ${nameBin(bin)}: ${printRate(accuracy)}`,
  }));

  return (
    <Plot
      label="The share of right values at each stated confidence, with its interval"
      x={confidenceAxis}
      y={accuracyAxis}
      xTitle="Share right, by stated confidence"
      links={<PlotLinks label="Wrong values by confidence" links={links} />}
      className="mx-3 mb-6 min-h-40 flex-1"
    >
      <Line points={diagonal} isReference />
      {calibration && (
        <Line points={calibration.curve.map(([x, y]) => ({ x, y }))} className="text-info" />
      )}
      {bins.map(({ bin, confidence, accuracy }) => (
        <g key={bin}>
          <RateMark x={confidence} rate={accuracy} />
          <Caption x={(bin + 0.5) / 10} y={0} dy={50}>
            {compact.format(accuracy.labels)}
          </Caption>
        </g>
      ))}
      <Caption x={0} y={0} dy={50} anchor="end" className="-translate-x-0.5">
        Labels
      </Caption>
    </Plot>
  );
}

function BinTable({ focus, reliability: { bins } }: DiagramProps): ReactNode {
  return (
    <Table label="Reliability" className="whitespace-nowrap [&_tr>*+*]:pl-0">
      <TableHead>
        <Th className="pl-4">Confidence</Th>
        <Th className="text-right">Mean</Th>
        <RateHeads name="Right" />
      </TableHead>
      <tbody>
        {bins.map(({ bin, confidence, accuracy }) => (
          <Tr key={bin}>
            <th scope="row" className="pr-3 pl-4 text-left font-normal">
              <Link href={errorsHref({ ...focus, bin })} prefetch={false} className="link">
                {humanize(nameBin(bin))}
              </Link>
            </th>
            <Td className="text-right text-ink-2 tabular-nums">{confidence.toFixed(2)}</Td>
            <RateCells rate={accuracy} />
          </Tr>
        ))}
      </tbody>
    </Table>
  );
}

function Verdict({ focus, reliability, isPlot }: DiagramProps & { isPlot: boolean }): ReactNode {
  const { bins, ece, labels, calibration } = reliability;
  const hasHollow = isPlot && bins.some(({ accuracy }) => !hasEstimate(accuracy));

  return (
    <p className="meta border-t px-4 py-2">
      {ece !== null && labels >= FEW_LABELS
        ? `Confidence is off by ${(ece * 100).toFixed(1)} points on average (ECE, ${count(labels, 'label')}). `
        : 'Too few labels to say how far off confidence is. '}
      {hasHollow && `Hollow: under ${FEW_LABELS} labels. `}
      {calibration && (
        <span className="text-info">
          The line is its calibration, from{' '}
          {count(calibration.labels, `${calibration.basis} label`)}.
        </span>
      )}
      {focus.segment && !calibration && 'Uncalibrated: the risk queue takes it as stated.'}
    </p>
  );
}
