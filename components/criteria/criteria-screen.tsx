'use client';

import { Check, Hand, Plus } from 'lucide-react';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { SmallButton } from '@/components/case/small-button';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { CommandBlock } from '@/components/ui/command-block';
import { Disclosure } from '@/components/ui/disclosure';
import { Heading } from '@/components/ui/heading';
import { Bar, BarTitle, Body, Page } from '@/components/ui/page';
import { QueryState } from '@/components/ui/query-state';
import { Time } from '@/components/ui/time';
import { useCan } from '@/lib/client/me';
import { useApiQuery } from '@/lib/client/use-api';
import { count } from '@/lib/core/words';
import type { Criteria, Example } from '@/lib/criteria/schema';
import { CriteriaDialog, type Edit } from './criteria-dialogs';
import { decisionOf } from './wording';

export function CriteriaScreen(): ReactNode {
  const query = useApiQuery('GET /criteria');
  const canEdit = useCan('criteria.edit');
  const [edit, setEdit] = useState<Edit | null>(null);
  const disabledReason = !canEdit && 'Only a supervisor can change the criteria.';

  return (
    <Page>
      <Bar>
        <BarTitle className="mr-auto">Escalation criteria</BarTitle>
        <Button
          shortcut="E"
          disabledReason={disabledReason}
          onClick={() => setEdit({ kind: 'guidance' })}
        >
          Edit guidance
        </Button>
        <Button
          variant="primary"
          icon={Plus}
          shortcut="N"
          disabledReason={disabledReason}
          onClick={() => setEdit({ kind: 'add' })}
        >
          Add an example
        </Button>
      </Bar>
      <Body className="*:max-w-4xl">
        <p className="text-ink-2">
          When agents should hand over, and when they should not. An agent that loads these gets a
          change in its next prompt. A finished escalation can be made an example from its own page.
        </p>
        <QueryState query={query}>
          {(criteria) => (
            <>
              <Guidance criteria={criteria} />
              <section>
                <Heading>Examples</Heading>
                <Card>
                  {criteria.examples.length === 0 && <p className="px-4 py-3 text-ink-2">None.</p>}
                  <ul aria-label="Examples" className="divide-y">
                    {criteria.examples.map((example, index) => (
                      <ExampleItem
                        key={index}
                        example={example}
                        number={index + 1}
                        onEdit={canEdit ? setEdit : null}
                      />
                    ))}
                  </ul>
                </Card>
              </section>
              <Disclosure
                summary={`As the agent gets it, in ${count(criteria.prompt.length, 'character')}`}
              >
                <CommandBlock label="prompt block" command={criteria.prompt} />
              </Disclosure>
              {edit && (
                <CriteriaDialog criteria={criteria} edit={edit} onClose={() => setEdit(null)} />
              )}
            </>
          )}
        </QueryState>
      </Body>
    </Page>
  );
}

function Guidance({ criteria: { guidance, changed } }: { criteria: Criteria }): ReactNode {
  const aside = changed ? (
    <span>
      Last changed by {changed.by} <Time value={changed.at} />
    </span>
  ) : (
    'Holdpoint’s defaults'
  );
  return (
    <section>
      <Heading aside={aside}>Guidance</Heading>
      <Card className="px-4 py-3">
        {guidance.length === 0 && <p className="text-ink-2">None beside the four triggers.</p>}
        <ul
          aria-label="Guidance"
          className="list-disc space-y-1 pl-4 wrap-anywhere marker:text-ink-3"
        >
          {guidance.map((rule, index) => (
            <li key={index}>{rule}</li>
          ))}
        </ul>
      </Card>
    </section>
  );
}

interface ItemProps {
  example: Example;
  number: number;
  onEdit: ((edit: Edit) => void) | null;
}

function ExampleItem({ example, number, onEdit }: ItemProps): ReactNode {
  const { situation, trigger, reasoning, escalationId } = example;
  return (
    <li className="px-4 py-2.5 wrap-anywhere">
      <div className="flex flex-wrap items-center gap-x-2">
        <Badge tone={trigger ? 'warn' : 'ok'} icon={trigger ? Hand : Check}>
          {decisionOf(trigger)}
        </Badge>
        {escalationId && (
          <Link href={`/escalations/${encodeURIComponent(escalationId)}`} className="meta link">
            From an escalation
          </Link>
        )}
        {onEdit && (
          <span className="-mr-1.5 ml-auto">
            <SmallButton
              aria-label={`Edit example ${number}`}
              onClick={() => onEdit({ kind: 'change', example })}
            >
              Edit
            </SmallButton>
            <SmallButton
              aria-label={`Remove example ${number}`}
              onClick={() => onEdit({ kind: 'remove', example })}
            >
              Remove
            </SmallButton>
          </span>
        )}
      </div>
      <p className="mt-1 font-medium">{situation}</p>
      <p className="text-ink-2">{reasoning}</p>
    </li>
  );
}
