import { type ReactNode, useState } from 'react';
import { Card } from '@/components/ui/card';
import { ChoiceField } from '@/components/ui/choice-field';
import { Field } from '@/components/ui/field';
import { Heading } from '@/components/ui/heading';
import { Input } from '@/components/ui/input';
import { QueryState } from '@/components/ui/query-state';
import { useDebounced } from '@/components/ui/use-debounced';
import { useApiQuery } from '@/lib/client/use-api';
import { type Measure, planQuery, type TypeSampling } from '@/lib/sampling/schema';
import { PlanAnswer } from './plan-answer';
import { scaled, typedNumber } from './typed-number';

const measures: [Measure, string][] = [
  ['accuracy', 'Accuracy'],
  ['escape', 'Escape'],
];

export function Planner({ types }: { types: TypeSampling[] }): ReactNode {
  const [documentType, setType] = useState(
    () => types.toSorted((one, other) => other.documents - one.documents)[0]?.documentType ?? '',
  );
  const [segment, setSegment] = useState('');
  const [measure, setMeasure] = useState<Measure>('accuracy');
  const [points, setPoints] = useState('2');
  const [pace, setPace] = useState('');

  const width = scaled(typedNumber(useDebounced(points)), 0.02);
  const settledPace = useDebounced(pace).trim();
  const seconds = settledPace ? typedNumber(settledPace) : undefined;
  const isWidth = planQuery.shape.width.safeParse(width).success;
  const isPace = planQuery.shape.seconds.safeParse(seconds).success;

  const [report] = useApiQuery('GET /accuracy', { query: { documentType } }).data?.types ?? [];
  const segments = report?.fields.map(({ name }) => name).sort() ?? [];
  const plan = useApiQuery(
    'GET /sampling/plan',
    { query: { documentType, segment: segment || undefined, measure, width, seconds } },
    { enabled: isWidth && isPace, keepPrevious: true },
  );

  return (
    <Card aria-labelledby="planner" className="px-4 py-3">
      <Heading id="planner">What a precision costs</Heading>
      <div className="grid gap-3 sm:grid-cols-2 lg:grid-cols-5">
        <ChoiceField
          label="Type"
          options={types.map((type) => [type.documentType, type.documentType])}
          value={documentType}
          onChange={(name) => {
            setType(name);
            setSegment('');
          }}
        />
        <ChoiceField
          label="Field"
          options={[['', 'All together'], ...segments.map((name) => [name, name] as const)]}
          value={segment}
          onChange={setSegment}
        />
        <ChoiceField label="Measure" options={measures} value={measure} onChange={setMeasure} />
        <Field label="Give or take, in points" error={isWidth ? null : 'Give 0.05 to 25.'}>
          <Input
            inputMode="decimal"
            value={points}
            onChange={({ target }) => setPoints(target.value)}
          />
        </Field>
        <Field label="Seconds a document" error={isPace ? null : 'Give a number of seconds.'}>
          <Input
            inputMode="decimal"
            placeholder={plan.data && String(Math.round(plan.data.seconds))}
            value={pace}
            onChange={({ target }) => setPace(target.value)}
          />
        </Field>
      </div>
      <div role="status" className="mt-4 empty:hidden">
        {isWidth && isPace && (
          <QueryState query={plan}>
            {(answer) => <PlanAnswer plan={answer} measure={measure} />}
          </QueryState>
        )}
      </div>
    </Card>
  );
}
