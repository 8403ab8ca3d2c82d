'use client';

import { BadgeCheck, Pencil, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ThresholdsDialog } from '@/components/thresholds/thresholds-dialog';
import { thresholdsHref } from '@/components/thresholds/thresholds-href';
import { Button } from '@/components/ui/button';
import { ButtonLink } from '@/components/ui/button-link';
import { Card, CardFooter } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { Heading } from '@/components/ui/heading';
import { Select } from '@/components/ui/input';
import { Table, TableHead, Th } from '@/components/ui/table';
import { useCan } from '@/lib/client/me';
import { ruleOf } from '@/lib/documents/document-types/rule-of';
import type { DocumentTypeView, Threshold } from '@/lib/documents/document-types/schema';
import { UNNAMED_EXTRACTOR } from '@/lib/documents/schema';
import { AddFieldDialog } from './add-field-dialog';
import { type Editor, withoutRule, withRule } from './edit-rules';
import { FieldRow } from './field-row';

export function FieldTable({ type, ...editor }: Editor & { type: DocumentTypeView }): ReactNode {
  const { rules, segments, onChange } = editor;
  const canSetThresholds = useCan('thresholds.set');
  const canSeeOffers = useCan('accuracy.read');
  const [dialog, setDialog] = useState<'field' | 'thresholds' | null>(null);
  const close = (): void => setDialog(null);

  const named = [...type.extractors, ...type.thresholds.map(({ extractor }) => extractor)];
  const extractors = [...new Set(named.map((name) => name ?? UNNAMED_EXTRACTOR))];
  const [chosen, choose] = useState<string | null>(null);
  const extractor = chosen ?? extractors[0];
  const bySegment = (all: Threshold[]): Map<string, Threshold> =>
    new Map(
      all
        .filter((threshold) => (threshold.extractor ?? UNNAMED_EXTRACTOR) === extractor)
        .map((threshold) => [threshold.segment, threshold]),
    );
  const [thresholds, suspended] = [bySegment(type.thresholds), bySegment(type.suspendedThresholds)];
  const examples = new Map(type.segments.map(({ segment, examples }) => [segment, examples]));

  const actions = (
    <div className="flex flex-wrap items-center gap-2 text-sm text-ink">
      {onChange && (
        <Button icon={Plus} shortcut="F" onClick={() => setDialog('field')}>
          Add a field
        </Button>
      )}
      {extractors.length > 1 && (
        <Select
          aria-label="Thresholds of the extractor"
          value={extractor}
          onChange={({ target }) => choose(target.value)}
          className="h-button w-auto max-w-60"
        >
          {extractors.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
      )}
      {canSetThresholds && (
        <Button
          icon={Pencil}
          shortcut="T"
          disabledReason={!extractor && 'A threshold is for one extractor. Send a document first.'}
          onClick={() => setDialog('thresholds')}
        >
          Set thresholds
        </Button>
      )}
      {canSeeOffers && extractor && (
        <ButtonLink href={thresholdsHref(type.name, extractor)} prefetch={false}>
          <BadgeCheck /> Certification
        </ButtonLink>
      )}
    </div>
  );

  return (
    <section aria-label="Fields">
      <Heading aside={actions}>Fields</Heading>
      <Card>
        {segments.length === 0 ? (
          <EmptyState title="No fields yet">They appear with the first document.</EmptyState>
        ) : (
          <Table label="Fields" className="min-w-260 table-fixed [&_tbody_:is(td,th)]:align-middle">
            <TableHead>
              <Th>Field</Th>
              <Th className="w-[26%]">Recent values</Th>
              <Th className="w-34">Kind</Th>
              <Th className="w-44">Written as</Th>
              <Th className="w-20">Required</Th>
              <Th className="w-64 truncate border-l">
                Threshold{extractor && extractor !== UNNAMED_EXTRACTOR && ` for ${extractor}`}
              </Th>
            </TableHead>
            <tbody>
              {segments.map((segment) => (
                <FieldRow
                  key={segment}
                  rule={ruleOf(rules, segment)}
                  examples={examples.get(segment)}
                  threshold={thresholds.get(segment) ?? suspended.get(segment)}
                  onChange={
                    onChange &&
                    ((rule) =>
                      onChange({ fields: withRule(rules.fields, rule, examples.has(segment)) }))
                  }
                  onRemove={
                    onChange && rules.fields.some((rule) => rule.segment === segment)
                      ? () => onChange({ fields: withoutRule(rules.fields, segment) })
                      : undefined
                  }
                />
              ))}
            </tbody>
          </Table>
        )}
        <CardFooter className="meta px-3">
          A document skips review only if each of its values reaches its threshold, and no flag,
          rule or repeat objects. Money, numbers and dates are compared by what they mean.
        </CardFooter>
      </Card>
      {dialog === 'field' && <AddFieldDialog {...editor} onClose={close} />}
      {dialog === 'thresholds' && extractor && (
        <ThresholdsDialog
          name={type.name}
          {...{ extractor, segments, thresholds }}
          onClose={close}
        />
      )}
    </section>
  );
}
