import { Temporal } from 'temporal-polyfill';
import { UNNAMED_EXTRACTOR } from '@/lib/documents/schema';
import type { ThresholdCounts } from '@/lib/documents/thresholds/schema';
import type { Cell, Table } from '@/lib/results/exports/formats';
import type { Rate } from '@/lib/stats/interval';
import { hasEstimate, method, notPromised, whyNoEstimate } from '../method';
import { type AccuracyReport, type Basis, errorKinds, type Figures } from '../schema';

interface Row extends Partial<Figures> {
  level: 'overall' | 'type' | 'field' | 'leftOut';
  documentType?: string;
  extractor?: string;
  field?: string;
  documents?: number;
  isWorst?: boolean;
  escapeIsOptimistic?: boolean;
  thresholds?: ThresholdCounts;
}

const LEFT_OUT = 'Left out of every figure in this file';

/** The whole, then each type above its fields, and last the extractors that no figure covers. */
export function toRows(report: Omit<AccuracyReport, 'window'>): Row[] {
  const { overall, types, worst, worstType } = report;
  const documents = types.reduce((sum, type) => sum + type.documents, 0);

  const ofTypes = types.flatMap((type): Row[] => {
    const { documentType, escapeIsOptimistic } = type;
    const own = {
      documentType,
      extractor: type.extractor ?? UNNAMED_EXTRACTOR,
      escapeIsOptimistic,
    };
    const fields = type.fields.map(({ name, ...figures }): Row => ({
      ...figures,
      ...own,
      level: 'field',
      field: name,
      isWorst: worst?.documentType === documentType && worst.name === name,
    }));
    const isWorst = worstType?.documentType === documentType;
    return [{ ...type, ...own, level: 'type', isWorst }, ...fields];
  });
  const leftOut = report.leftOut.map((each): Row => ({
    ...each,
    level: 'leftOut',
    extractor: each.extractor ?? UNNAMED_EXTRACTOR,
  }));
  return [{ ...report, accuracy: overall, level: 'overall', documents }, ...ofTypes, ...leftOut];
}

interface Circumstances {
  basis: Basis;
  window: { from: Date; to: Date } | null;
  madeAt: Date;
  timeZone: string;
  /** The desk's address. */
  url: string;
}

type Column = [name: string, cellOf: (row: Row) => Cell];

/** The method is in columns, since lines above the header would break every reader of CSV. */
export function accuracyTable({ basis, window, madeAt, timeZone, url }: Circumstances): Table<Row> {
  const [from, to, made] = [window?.from, window?.to, madeAt].map(
    (time) => time && inZone(time, timeZone),
  );
  const once = (sentences: string[]) => (row: Row) =>
    row.level === 'overall' ? sentences.join(' ') : null;
  const linkOf = ({ level, documentType = '', extractor = '' }: Row): Cell =>
    level === 'leftOut'
      ? `${url}/accuracy/report?${new URLSearchParams({ basis, documentType, extractor })}`
      : null;

  const columns: Column[] = [
    ['level', (row) => row.level],
    ['documentType', (row) => row.documentType],
    ['extractor', (row) => row.extractor],
    ['field', (row) => row.field],
    ['worst', (row) => row.isWorst ?? false],
    ['documents', (row) => row.documents],
    ...rateColumns('accuracy'),
    ...rateColumns('escape'),
    ['escapeIsOptimistic', (row) => row.escapeIsOptimistic],
    ...errorKinds.map((kind): Column => [kind, (row) => row.errors?.[kind]]),
    ['unknown', (row) => row.unknown],
    ['basis', () => basis],
    ['windowFrom', () => from],
    ['windowTo', () => to],
    ['madeAt', () => made],
    ['timeZone', () => timeZone],
    ['method', once(method[basis])],
    ['notPromised', once(notPromised[basis])],
    ['escapeUnknown', (row) => row.escapeUnknown],
    ['thresholdsInForce', (row) => row.thresholds?.inForce],
    ['thresholdsSuspended', (row) => row.thresholds?.suspended],
    ['link', linkOf],
  ];
  return {
    header: columns.map(([name]) => name),
    rowsOf: (row) => [columns.map(([, cellOf]) => cellOf(row))],
  };
}

function rateColumns(name: 'accuracy' | 'escape'): Column[] {
  return [
    [name, ({ [name]: rate }) => (rate && hasEstimate(rate) ? rate.estimate : null)],
    [`${name}Lower`, (row) => row[name]?.lower],
    [`${name}Upper`, (row) => row[name]?.upper],
    [`${name}Labels`, (row) => row[name]?.labels],
    [`${name}Note`, (row) => noteOn(row[name])],
  ];
}

function noteOn(rate: Rate | undefined): Cell {
  if (!rate) return LEFT_OUT;
  return hasEstimate(rate) ? null : whyNoEstimate(rate);
}

/** "2026-03-01T10:30:00+01:00". */
function inZone(time: Date, timeZone: string): string {
  return Temporal.Instant.fromEpochMilliseconds(time.getTime()).toString({
    timeZone,
    smallestUnit: 'second',
  });
}
